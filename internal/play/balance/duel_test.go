package balance

import (
	"math"
	"reflect"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

func play(t *testing.T, kinds string, battles, workers int, mode builds.Mode) *Tournament {
	t.Helper()
	c, err := config.Parse("c.json", []byte(`{"bulletSpeed": 100, "kinds": {`+kinds+`}}`))
	if err != nil {
		t.Fatal(err)
	}
	ids, err := c.KindsNamed("--kinds", []string{"a", "b"})
	if err != nil {
		t.Fatal(err)
	}
	tournament, err := Plan(c.Setup.Rules, Request{Kinds: ids, Budget: 36, Battles: &battles})
	if err != nil {
		t.Fatal(err)
	}
	played := 0
	engine := builds.Engine{Mode: mode, Radar: battle.Indexed}
	err = tournament.Play(t.Context(), Players{engine, workers, func() { played++ }})
	if err != nil || played != battles {
		t.Fatalf("played %d of %d: %v", played, battles, err)
	}
	return tournament
}

func TestVerdicts(t *testing.T) {
	for kinds, want := range map[string]string{
		`"a": {"health": 400}, "b": {}`:            "a is stronger",
		`"a": {"cost": 2}, "b": {}`:                "a is stronger",
		`"a": {"gun": false}, "b": {"gun": false}`: "mostly drawn",
	} {
		if got := play(t, kinds, 10, 2, builds.ECS).Pairs[0].verdict(); got != want {
			t.Errorf("%s: %s, want %s", kinds, got, want)
		}
	}
}

func TestTwinsWinAboutAsOften(t *testing.T) {
	p := play(t, `"a": {}, "b": {}`, 200, 2, builds.ECS).Pairs[0]
	if p.tally().winsClearly() || p.Swapped().tally().winsClearly() || p.Draws > 40 {
		t.Errorf("got %+v", p)
	}
}

func TestWorkersAndBuildsChangeNothing(t *testing.T) {
	const kinds = `"a": {"range": 20, "damage": 34}, "b": {"range": 22}`
	one := play(t, kinds, 20, 1, builds.OOP)
	many := play(t, kinds, 20, 5, builds.Parallel)
	if !reflect.DeepEqual(one.Pairs, many.Pairs) {
		t.Errorf("%+v with one worker, and %+v with five", one.Pairs, many.Pairs)
	}
}

func TestArmiesCostTheSame(t *testing.T) {
	for _, c := range []struct {
		prices [2]int64
		budget int64
		want   [2]int64
	}{
		{[2]int64{6, 6}, 120, [2]int64{20, 20}},
		{[2]int64{9, 7}, 180, [2]int64{21, 27}}, // 189 each, where 180 would buy 180 and 175
		{[2]int64{4, 9}, 180, [2]int64{45, 20}},
		{[2]int64{10, 7}, 10, [2]int64{1, 1}},
	} {
		if got := fairSizes(c.prices, c.budget); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// With no wins the upper end is z² / (n + z²); at one half, the margin is z / (2√(n + z²)).
func TestWilson(t *testing.T) {
	for score, want := range map[[2]int]rate{
		{0, 20}:   {0, 0, 16.11},
		{20, 20}:  {100, 83.89, 100},
		{50, 100}: {50, 40.38, 59.62},
	} {
		got := wilson(score[0], score[1])
		if math.Abs(got.value-want.value)+math.Abs(got.low-want.low)+math.Abs(got.high-want.high) > 0.01 {
			t.Errorf("%v: got %v, want %v", score, got, want)
		}
	}
}
