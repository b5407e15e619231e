package config_test

import (
	"strings"
	"testing"

	"metalrain/internal/config"
)

func TestWhatTheRulesAllowIsAtMostWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		`{"red": {"tanks": 120.000}}`:          `c.json:1:19: warning: 120.000 is read as 120; if it means thousands, write 120000`,
		`{"red": {"tanks": 120.0}}`:            ``,
		`{"kinds": {"Hunter": {"damage": 1}}}`: `c.json:1:12: warning: no mix uses the new kind "Hunter", so it changes nothing; did you mean "hunter"?`,
		`{"kinds": {"ligth": {"damage": 1}}}`:  `c.json:1:12: warning: no mix uses the new kind "ligth", so it changes nothing; did you mean "light"?`,
		`{"kinds": {"sniper": {}}}`:            ``,
	} {
		c, err := config.Parse("c.json", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(c.Warnings, "\n"); got != want || c.Setup.Tanks() != 240 {
			t.Errorf("%s: %d tanks, and warnings %q, want %q", text, c.Setup.Tanks(), got, want)
		}
	}
}

func TestATotalWithAThousandsMarkIsNotMisreadInSilence(t *testing.T) {
	for typed, want := range map[string]int{"1,700": 1, "1000,700": 0, "120,120": 0, "200": 0} {
		if c, err := config.Load(config.Request{Preset: "thesis-240", Tanks: typed}); err != nil || len(c.Warnings) != want {
			t.Errorf("--tanks %s: %+v, %v; want %d warnings", typed, c, err, want)
		}
	}
	if _, err := config.Load(config.Request{Preset: "thesis-240", Tanks: "17.000"}); err == nil {
		t.Error("--tanks 17.000 was taken for 17 tanks")
	}
}
