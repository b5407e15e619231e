package opponent

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// A purchase can make the battle build its index again, so a fortune is spent over several turns.
const (
	openingPurchases = 250
	purchasesPerTurn = 24
)

// buy spends its energy, on tanks that start as near to the front as they can. It saves only for the next tank.
func (t *turn) buy(front *goal) {
	most := purchasesPerTurn
	if t.now == 0 {
		most = openingPurchases
	}
	cheapest := least(t.wares, t.costOf)
	if t.budget(t.score) < t.costOf(cheapest) {
		return
	}
	if !t.plods {
		t.rally(front)
	}
	weights := t.kindWeights()
	for range most {
		score := t.field.Score()
		purchase := int64(score.Bought[t.army]) // numbers the purchases, so that each has its own random choices
		energy := t.budget(score)
		kind, found := t.pickKind(weights, energy+t.worthWaitingFor(score), purchase)
		if !found || t.costOf(kind) > energy || score.Strength(t.army) >= battle.MaxCommandedTanks {
			return
		}
		if !t.buyOnFreeSpot(kind, front.at, purchase) {
			return
		}
	}
	t.nextLook = min(t.nextLook, t.now+second/4)
}

// rally has new tanks set off for the front as they arrive, and not only at its next look.
func (t *turn) rally(front *goal) {
	if rally := t.score.Rallies[t.army]; !rally.Set || distance(rally.At, front.at) > 2*t.spacing() {
		t.command(t.field, battle.Command{Verb: battle.Rally, At: front.at})
	}
}

// budget returns the energy that it is ready to spend.
func (t *turn) budget(score battle.Score) int64 {
	energy := score.Energy(t.Rules, t.army)
	if score.Strength(t.army) == 0 {
		return energy
	}
	return energy - (energy+score.Spent[t.army])*(100-t.spends)/100
}

// worthWaitingFor returns the energy that it counts on beside what it has, so that dear kinds get their turn too.
// That is the next wave's, unless its army is so small that it needs a tank at once.
func (t *turn) worthWaitingFor(score battle.Score) int64 {
	if _, comes := t.Commander.NextWave(t.now); !comes || t.now == 0 || score.Strength(t.army) < 4 {
		return 0
	}
	return t.Commander.WaveEnergy
}

// buyOnFreeSpot buys a tank in its zone, near a place and out of the enemy's fire if it can.
// It reports whether it found any room.
func (t *turn) buyOnFreeSpot(kind rules.KindID, near rules.Point, purchase int64) bool {
	const tries = 32
	zone := t.Commander.Zone(t.army)
	size := zone.Min.To(zone.Max)
	best := zone.Nearest(near.Vector())
	for try := range int64(tries) {
		// Each try may stray farther from the best spot, and the later ones anywhere in the zone.
		anywhere := zone.Min.Vector().Plus(rules.Vector{
			X: t.roll(size.X+1, placeChoice, 2*(purchase*tries+try)),
			Y: t.roll(size.Y+1, placeChoice, 2*(purchase*tries+try)+1),
		})
		stray := anywhere.Minus(best.Vector())
		spot := t.standable(best.Vector().Plus(stray.Within(stray.Length() * min(try+2, 12) / 12)))
		underFire := slices.ContainsFunc(t.foes, func(foe *squad) bool { return t.threatens(foe, spot, 0) })
		if underFire && try < tries/2 {
			continue
		}
		if t.command(t.field, battle.Command{Verb: battle.Buy, Kind: kind, At: spot}) {
			return true
		}
	}
	return false
}
