package battle

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
)

// Deploy returns tick 0 of a battle.
func Deploy(setup *Setup) *State {
	state := &State{Score: Score{Winner: Undecided}, Tanks: make([]Tank, 0, setup.Tanks())}
	for _, army := range rules.Armies {
		for _, field := range setup.Armies[army].Fields {
			firstID := state.Score.LastID + 1
			for k, kind := range field.dealKinds(setup.Rules.Seed, firstID) {
				tank := NewTank(&setup.Rules, state.Score.NewID(), army, kind, field.Place(k))
				state.Tanks = append(state.Tanks, tank)
			}
			state.Score.Tanks[army] += field.Tanks
		}
		if setup.Rules.Commander != nil {
			state.Dealt[army] = make([]int64, len(setup.Rules.Kinds))
		}
	}
	return state
}

// NewTank returns a tank as it enters the battle.
func NewTank(r *rules.Rules, id rules.ID, army rules.Army, kind rules.KindID, at rules.Point) Tank {
	tank := Tank{ID: id, Army: army, Kind: kind, Position: at, Health: r.Kinds[kind].Health}
	tank.Radar, tank.Reload = r.FirstCountdowns(id, &r.Kinds[kind])
	if r.Mobile() {
		tank.Motion = &rules.Motion{}
	}
	if r.HasAbilities {
		tank.Status = &rules.Status{Ready: make([]rules.Tick, len(r.Kinds[kind].Abilities))}
	}
	if r.Commander != nil {
		tank.Orders = &rules.Orders{}
	}
	return tank
}

// dealKinds returns the kind of each tank in the field.
func (f *Field) dealKinds(seed int64, firstID rules.ID) []rules.KindID {
	kinds := make([]rules.KindID, 0, f.Tanks)
	for i, count := range f.apportion() {
		for range count {
			kinds = append(kinds, f.Mix[i].Kind)
		}
	}
	for i := len(kinds) - 1; i > 0; i-- {
		j := rules.Hash(seed, int64(rules.ShuffleStream), int64(firstID), int64(i)) % uint64(i+1)
		kinds[i], kinds[j] = kinds[j], kinds[i]
	}
	return kinds
}

// apportion returns how many tanks each share of the mix gets, by largest remainder.
func (f *Field) apportion() []int64 {
	var total int64
	for _, share := range f.Mix {
		total += share.Weight
	}
	tanks := int64(f.Tanks)
	left := tanks
	counts, byRemainder := make([]int64, len(f.Mix)), make([]int, len(f.Mix))
	for i, share := range f.Mix {
		counts[i], byRemainder[i] = tanks*share.Weight/total, i
		left -= counts[i]
	}
	slices.SortStableFunc(byRemainder, func(a, b int) int {
		return cmp.Compare(tanks*f.Mix[b].Weight%total, tanks*f.Mix[a].Weight%total)
	})
	for _, i := range byRemainder[:left] {
		counts[i]++
	}
	return counts
}
