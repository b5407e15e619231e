package config_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
)

func TestPresets(t *testing.T) {
	want := []string{
		"commander", "crossing", "downtown", "arsenal", "thesis-240", "charge", "thesis-1700", "heavy-17000",
		"front-100k", "siege", "million", "million-charge",
	}
	if got := config.Presets(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for preset, sample := range map[string]string{
		"thesis-240": "thesis-240.json", "Thesis-1700": "thesis-1700.json", "heavy-17000": "large/blocks-17000.json",
	} {
		want := configtest.MustLoad(t, config.Request{File: "../../../testdata/battles/" + sample, Radar: "exhaustive"})
		configtest.WantSame(t, configtest.MustLoad(t, config.Request{Preset: preset}), want)
	}
}

func TestShippedConfigIsTheBuiltInOne(t *testing.T) {
	shipped := configtest.MustLoad(t, config.Request{File: "../../../config.json"})
	configtest.WantSame(t, shipped, configtest.MustLoad(t, config.Request{}))
}

func TestWhereTheDefaultIsLookedFor(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, file := range []string{filepath.Join(filepath.Dir(program), "config.json"), "config.json"} {
		if _, err := os.Stat(file); err == nil {
			t.Skipf("%s is not this test's to replace", file)
		}
		if err := os.WriteFile(file, []byte(`{}`), 0o600); err != nil {
			t.Skipf("can't put a config beside the test's program: %v", err)
		}
		t.Cleanup(func() { _ = os.Remove(file) })
		if got := configtest.MustLoad(t, config.Request{}).Source; got != file {
			t.Errorf("loaded %s, want %s", got, file)
		}
	}
}

func TestFlagsBeatTheFile(t *testing.T) {
	got := configtest.MustLoad(t, config.Request{
		Preset: "thesis-1700", Mode: "OOP", Workers: "3", Radar: "indexed", Seed: "-9223372036854775808",
		Tanks: "200001",
	})
	want := configtest.MustParse(t, `{"mode": "oop", "workers": 3, "seed": -9223372036854775808,
		"red": {"tanks": 100001}, "green": {"tanks": 100000}}`)
	configtest.WantSame(t, got, want)
	configtest.WantSame(t, configtest.MustParse(t, string(got.JSON())), want)
}

func TestBadRequests(t *testing.T) {
	for _, test := range []struct {
		request config.Request
		want    string
	}{
		{config.Request{Preset: "thesis1700"}, `--preset: unknown preset "thesis1700"; did you mean "thesis-1700"?`},
		{config.Request{Preset: "../presets/x"}, `--preset: unknown preset`},
		{config.Request{Mode: "dots"}, `--mode: unknown mode "dots"; use "oop", "ecs", "parallel", "oop-parallel", ` +
			`"textbook-oop", "textbook-ecs", "textbook-parallel" or "textbook-oop-parallel"`},
		{config.Request{Workers: "1025"}, `--workers: "workers" must be a whole number from 0 to 1,024, not 1025`},
		{config.Request{Seed: "abc"}, `--seed: "seed" must be a whole number`},
		{config.Request{Tanks: "1"}, `--tanks: give the battle's total, from 2 to 10,000,000, or RED,GREEN`},
		{config.Request{Tanks: "2000000000"}, `--tanks: give the battle's total`},
		{config.Request{Tanks: "10,000"}, `--tanks: give the battle's total`},
		{config.Request{Tanks: "1,200,300"}, `--tanks: give the battle's total`},
		{config.Request{Tanks: "5,0"}, `--tanks: "tanks" must be a whole number from 1 to 5,000,000, not 0`},
		{
			config.Request{Tanks: "100001"},
			`--tanks: the exhaustive radar takes at most 100,000 tanks, and this battle has 100,001; ` +
				`use --radar indexed`,
		},

		{
			config.Request{Tanks: "10", File: "../../../testdata/battles/far-apart.json"},
			`--tanks: red is placed by the fields at `,
		},
		{
			config.Request{Radar: "exhaustive", File: "../../../testdata/battles/large/blocks-200k.json"},
			`--radar: the exhaustive radar takes at most`,
		},
	} {
		if _, err := config.Load(test.request); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%+v\ngot  %v\nwant %s", test.request, err, test.want)
		}
	}
}
