package opponent_test

import (
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// duel lets two armies of one kind each, bought for the same energy, advance on each other.
// It returns the per cent that is left of the first, or minus that of the second.
func duel(t *testing.T, r rules.Rules, kinds [2]rules.KindID, energy, seed int64) int {
	t.Helper()
	r.Seed = seed
	r.Commander, r.Walls = nil, nil
	r.Advancing = [2]bool{true, true}
	setup := &battle.Setup{Rules: r}
	var tanks [2]int
	for i, kind := range kinds {
		const spacing = 4 * rules.Unit
		tanks[i] = int((energy + r.Kinds[kind].Cost/2) / r.Kinds[kind].Cost)
		rows := min(tanks[i], 16)
		side := int64(2*i - 1)
		setup.Armies[i].Fields = []battle.Field{{
			Tanks: tanks[i], Rows: rows, Mix: []battle.Share{{Kind: kind, Weight: 1}},
			Origin: rules.Vector{X: side * 30 * rules.Unit, Y: -int64(rows-1) * spacing / 2},
			Step:   rules.Vector{X: side * spacing, Y: spacing},
		}}
	}
	left := finish(t, setup, builds.OOP).Score().Tanks
	return 100*left[0]/tanks[0] - 100*left[1]/tanks[1]
}

func TestEachKindBeatsAnotherAtEqualCost(t *testing.T) {
	t.Parallel()
	seeds := 50
	if testing.Short() {
		seeds = 8
	}
	r := preset(t, maps[0]).Rules
	if cost := r.Kinds[kindNamed(&r, "hunter")].Cost; cost != 9 {
		t.Errorf("a hunter costs %d", cost)
	}
	for prey, answer := range answers {
		budgets := []int64{90, 180, 270}
		allWins := 0
		for _, energy := range budgets {
			wins, left := 0, 0
			for seed := range int64(seeds) {
				result := duel(t, r, [2]rules.KindID{kindNamed(&r, answer), kindNamed(&r, prey)}, energy, seed)
				left += result
				if result > 0 {
					wins++
				}
			}
			t.Logf("%s against %s for %d energy: %d of %d won, %d%% left",
				answer, prey, energy, wins, seeds, left/seeds)
			allWins += wins
			if left/seeds > 60 {
				t.Errorf("%s should pay a price for beating %s with %d energy", answer, prey, energy)
			}
		}
		if 3*allWins < 2*seeds*len(budgets) {
			t.Errorf("%s should beat %s in two duels of three", answer, prey)
		}
	}
}

// selling is the computer at Normal, with only some of the kinds for sale.
func selling(sold func(kind string) bool) entrant {
	return func(setup *battle.Setup, army rules.Army, seed int64) player {
		return opponent.New(setup, army, opponent.Normal, seed).BuyingOnly(sold)
	}
}

// The same commander plays both sides, so only what they buy differs.
func TestEachKindIsWorthItsPrice(t *testing.T) {
	t.Parallel()
	if *matchesFlag == 0 {
		t.Skip("a few matches tell nothing: give -matches")
	}
	for _, kind := range preset(t, maps[0]).Rules.Kinds {
		without := selling(func(name string) bool { return name != kind.Name })
		only := selling(func(name string) bool { return name == kind.Name })
		t.Run(kind.Name+"/without", func(t *testing.T) {
			t.Parallel()
			if percent := onAllMaps(t, normal, without); percent < 40 || percent > 75 {
				t.Errorf("a side that buys some wins %d%% against one that buys none", percent)
			}
		})
		t.Run(kind.Name+"/only", func(t *testing.T) {
			t.Parallel()
			if percent := onAllMaps(t, normal, only); percent < 50 {
				t.Errorf("a mixed army wins %d%% against one of this kind alone", percent)
			}
		})
	}
}

// onAllMaps returns the per cent of matches that the first entrant wins.
func onAllMaps(t *testing.T, first, rival entrant) int {
	t.Helper()
	wins := 0
	for _, name := range maps {
		wins += series(t, name, first, rival, *matchesFlag).wins
	}
	return 100 * wins / (len(maps) * *matchesFlag)
}

// answers names, for each kind of the preset, the kind that beats it.
var answers = map[string]string{"balanced": "hunter", "hunter": "light", "light": "balanced"}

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
