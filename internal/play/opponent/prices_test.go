package opponent_test

import (
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// selling is the computer at Normal, with only some of the kinds for sale.
func selling(sold func(kind string) bool) entrant {
	return func(setup *battle.Setup, army rules.Army, seed int64) player {
		return opponent.New(setup, army, opponent.Normal, seed).BuyingOnly(sold)
	}
}

// The same commander plays both sides, so only what they buy differs.
func TestEachKindIsWorthItsPrice(t *testing.T) {
	t.Parallel()
	needsSeries(t)
	for _, kind := range preset(t, maps[0]).Rules.Kinds {
		without := selling(func(name string) bool { return name != kind.Name })
		t.Run(kind.Name+"/without", func(t *testing.T) {
			t.Parallel()
			if percent := onAllMaps(t, normal, without); percent < 40 || percent > 75 {
				t.Errorf("a side that buys some wins %d%% against one that buys none", percent)
			}
		})
		t.Run(kind.Name+"/only", func(t *testing.T) {
			t.Parallel()
			if percent := onAllMaps(t, normal, only(kind.Name)); percent < 50 {
				t.Errorf("a mixed army wins %d%% against one of this kind alone", percent)
			}
		})
	}
}

// A duel, as "metalrain balance" plays it, leaves out what range is worth to a commander who can wait and back away.
func TestEachClassicKindHasAnAnswer(t *testing.T) {
	t.Parallel()
	needsSeries(t)
	for prey, kinds := range answers {
		for _, answer := range kinds {
			t.Run(answer+"-"+prey, func(t *testing.T) {
				t.Parallel()
				if percent := onAllMaps(t, only(answer), only(prey)); percent < 60 {
					t.Errorf("it wins %d%%", percent)
				}
			})
		}
	}
}

func only(kind string) entrant { return selling(func(name string) bool { return name == kind }) }

// onAllMaps returns the per cent of matches that the first entrant wins.
func onAllMaps(t *testing.T, first, rival entrant) int {
	t.Helper()
	wins := 0
	for _, name := range maps {
		wins += series(t, name, first, rival, *matchesFlag).wins
	}
	t.Logf("won %d of %d in all", wins, len(maps)**matchesFlag)
	return 100 * wins / (len(maps) * *matchesFlag)
}

// answers names, for each of the three classic kinds, those that beat it.
var answers = map[string][]string{"balanced": {"hunter"}, "hunter": {"light"}, "light": {"balanced", "brute"}}

func TestChargeClosesInAndFightsToADecision(t *testing.T) {
	t.Parallel()
	c, err := config.Load(config.Request{Preset: "charge"})
	if err != nil {
		t.Fatal(err)
	}
	played := finish(t, c.Setup, builds.OOP)
	if score := played.Score(); played.firstShot < 2*second || score.Winner == battle.Draw || score.Tick > 120*second {
		t.Errorf("the first shot falls at tick %d, and it ends on %+v", played.firstShot, score)
	}
}
