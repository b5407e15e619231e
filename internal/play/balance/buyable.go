package balance

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// Buyable returns the kinds whose cost means something: all but those that are not for sale, and those that the battle
// only summons. What a summoned tank is worth shows in its summoner's price.
func Buyable(setup *battle.Setup) (kinds []rules.KindID) {
	r := &setup.Rules
	deployed := deployedMix(setup).kinds()
	summoned := effects.Summoned(r, deployed) // none with commanders, who deploy nothing and can buy these too
	for i := range r.Kinds {
		kind := rules.KindID(i)
		onlySummoned := slices.Contains(summoned, kind) && !slices.Contains(deployed, kind)
		if !r.Kinds[kind].NotForSale && !onlySummoned {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
