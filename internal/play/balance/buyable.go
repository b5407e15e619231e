package balance

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Buyable returns the kinds whose cost means something: all but those that are not for sale, and those that the battle
// only summons. What a summoned tank is worth shows in its summoner's price.
func Buyable(setup *battle.Setup) (kinds []rules.KindID) {
	r := &setup.Rules
	deployed := deployedMix(setup).kinds()
	for i := range r.Kinds {
		kind := rules.KindID(i)
		summons := func(e rules.Effect) bool { return e.Count > 0 && e.Kind == kind }
		fielded := r.Commander != nil || slices.Contains(deployed, kind)
		onlySummoned := !fielded && slices.ContainsFunc(r.Effects, summons)
		if !r.Kinds[kind].NotForSale && !onlySummoned {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
