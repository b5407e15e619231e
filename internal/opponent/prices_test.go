package opponent_test

import (
	"testing"

	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// duel lets two armies of one kind each, bought for the same energy, advance on each other.
// It returns the per cent that is left of the first, or minus that of the second.
func duel(t *testing.T, r rules.Rules, kinds [2]rules.KindID, energy, seed int64) int {
	t.Helper()
	r.Seed, r.Commander, r.Advancing = seed, nil, [2]bool{true, true}
	setup := &battle.Setup{Rules: r}
	var tanks [2]int
	for i, kind := range kinds {
		const spacing = 4 * rules.Unit
		tanks[i] = int((energy + r.Kinds[kind].Cost/2) / r.Kinds[kind].Cost)
		rows, side := min(tanks[i], 16), int64(2*i-1)
		setup.Armies[i].Fields = []battle.Field{{
			Tanks: tanks[i], Rows: rows, Mix: []battle.Share{{Kind: kind, Weight: 1}},
			Origin: rules.Vector{X: side * 30 * rules.Unit, Y: -int64(rows-1) * spacing / 2},
			Step:   rules.Vector{X: side * spacing, Y: spacing},
		}}
	}
	left := finish(t, setup, battle.OOP).Score().Tanks
	return 100*left[0]/tanks[0] - 100*left[1]/tanks[1]
}

func TestEachKindBeatsAnotherAtEqualCost(t *testing.T) {
	t.Parallel()
	const seeds = 50
	r := preset(t).Rules
	if cost := r.Kinds[kindNamed(&r, "hunter")].Cost; cost != 9 {
		t.Errorf("a hunter costs %d", cost)
	}
	for prey, answer := range answers {
		for _, energy := range []int64{90, 180, 270} {
			wins, left := 0, 0
			for seed := range int64(seeds) {
				result := duel(t, r, [2]rules.KindID{kindNamed(&r, answer), kindNamed(&r, prey)}, energy, seed)
				if left += result; result > 0 {
					wins++
				}
			}
			t.Logf("%s against %s for %d energy: %d of %d won, %d%% left", answer, prey, energy, wins, seeds, left/seeds)
			if wins <= seeds/2 || left/seeds > 60 {
				t.Errorf("%s should beat %s for %d energy, and at a price", answer, prey, energy)
			}
		}
	}
}

// answers names, for each kind of the preset, the kind that beats it.
var answers = map[string]string{"balanced": "hunter", "hunter": "light", "light": "balanced"}
