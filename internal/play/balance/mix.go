package balance

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// milli is one energy. A search takes steps that are finer than that, so it counts in thousandths.
const milli = 1000

// mix is how many tanks of each kind an army has, in proportion.
type mix []battle.Share

// deployedMix returns the tanks of both of a config's armies together. Commanders start with none.
func deployedMix(setup *battle.Setup) (m mix) {
	for kind, count := range setup.TanksByKind() {
		if count > 0 {
			m = append(m, battle.Share{Kind: rules.KindID(kind), Weight: count})
		}
	}
	return m
}

// evenMix spends the same energy on each of the kinds.
func evenMix(r *rules.Rules, kinds []rules.KindID) (m mix) {
	const energy = 1_000_000_000 // so far above any cost that rounding doesn't matter
	for _, kind := range kinds {
		m = append(m, battle.Share{Kind: kind, Weight: energy / r.Kinds[kind].Cost})
	}
	return m
}

func (m mix) without(kind rules.KindID) mix {
	return slices.DeleteFunc(slices.Clone(m), func(s battle.Share) bool { return s.Kind == kind })
}

func (m mix) kinds() (kinds []rules.KindID) {
	for _, share := range m {
		kinds = append(kinds, share.Kind)
	}
	return kinds
}

// tanksFor returns about how many tanks of the mix some energy buys.
func (m mix) tanksFor(r *rules.Rules, energy int64) float64 {
	var tanks, cost int64
	for _, share := range m {
		tanks += share.Weight
		cost += share.Weight * r.Kinds[share.Kind].Cost
	}
	return float64(energy) * float64(tanks) / float64(cost)
}

// buy spends some thousandths of energy on tanks of the mix.
//
// The seed decides a shopping list, in which the kinds take turns by their weights. So two armies of one battle have
// the same tanks, as far as the poorer gets. The change buys the next tank with the chance of the part that it could
// pay, so that on average an army costs exactly its energy.
func (m mix) buy(r *rules.Rules, seed, energy int64) (tanks army) {
	// A kind's turn comes at waited / weight. Each tank adds a whole turn to waited, which starts at a part of one.
	const turn = 1024
	waited := make([]int64, len(m))
	for i, share := range m {
		waited[i] = int64(rules.Hash(seed, mixStream, int64(share.Kind)) % turn)
	}
	for {
		next := 0
		for i := range m {
			if waited[i]*m[next].Weight < waited[next]*m[i].Weight {
				next = i
			}
		}
		waited[next] += turn
		cost := r.Kinds[m[next].Kind].Cost * milli
		if energy <= int64(rules.Hash(seed, changeStream, int64(len(tanks)))%uint64(cost)) {
			return tanks
		}
		tanks = append(tanks, m[next].Kind)
		energy -= cost
	}
}
