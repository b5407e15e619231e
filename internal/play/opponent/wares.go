package opponent

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func (g *ground) costOf(kind rules.KindID) int64 { return g.Kinds[kind].Cost }

// findWares returns the kinds that can move and fight. If it can't pay for any of those, any kind for sale must do.
func (g *ground) findWares() []rules.KindID {
	var all []rules.KindID
	for i, kind := range g.Kinds {
		if !kind.NotForSale {
			all = append(all, rules.KindID(i))
		}
	}
	useful := those(all, func(id rules.KindID) bool {
		kind := &g.Kinds[id]
		return kind.Pace > 0 && (!kind.Unarmed || len(kind.Abilities) > 0)
	})
	if len(useful) == 0 || g.costOf(least(useful, g.costOf)) > g.Commander.Energy {
		return all
	}
	return useful
}

// pickKind draws one of the wares that the energy pays for, each in proportion to its weight.
func (t *turn) pickKind(weights []int64, energy, purchase int64) (kind rules.KindID, found bool) {
	var sum int64
	for i, ware := range t.wares {
		if t.costOf(ware) > energy {
			continue
		}
		// Each kind replaces the choice so far with its share of the weight so far, which is a fair draw in one pass.
		sum += weights[i]
		if t.roll(sum, kindChoice, purchase<<8|int64(i)) < weights[i] {
			kind, found = ware, true
		}
	}
	return kind, found
}

// kindWeights says how often to buy each of the wares.
// Those that do most for its odds are clear favourites, but the army stays mixed.
func (t *turn) kindWeights() []int64 {
	merits := t.merits()
	best := max(1, slices.Max(merits))
	weights := make([]int64, len(merits))
	for i, merit := range merits {
		share := int64(1e9)
		for range t.pickiness {
			share = share * merit / best
		}
		weights[i] = max(1, share/t.costOf(t.wares[i])) // so that it is the share of energy that follows the merit
	}
	return weights
}

// merits returns, for each of the wares, the odds of an army that is half that kind and half as its own is now.
// The enemy's army is as it is now, but scaled to cost as much.
func (t *turn) merits() []int64 {
	const parts = 20
	budget := 100 * t.costOf(least(t.wares, t.costOf)) // for each part
	part := func(kind rules.KindID) force { return t.profiles[kind].times(min(budget/t.costOf(kind), 100)) }
	like := func(tanks []*battle.Tank) (army force) {
		for i := range parts {
			kind := t.wares[i%len(t.wares)] // for an army that is yet to be bought
			if len(tanks) > 0 {
				kind = tanks[i*len(tanks)/parts].Kind
			}
			army = army.plus(part(kind))
		}
		return army
	}
	own, enemy := like(t.own), like(t.enemies).times(2)
	merits := make([]int64, len(t.wares))
	for i, kind := range t.wares {
		merits[i] = own.plus(part(kind).times(parts)).odds(enemy)
	}
	return merits
}
