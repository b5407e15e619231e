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
	cheapest := least(t.Kinds, func(kind rules.Kind) int64 { return kind.Cost }).Cost
	if t.score.Energy(t.Rules, t.army) < cheapest {
		return
	}
	weights := t.kindWeights()
	for range most {
		score := t.field.Score()
		purchase := int64(score.Bought[t.army]) // numbers the purchases, so that each has its own random choices
		energy := score.Energy(t.Rules, t.army)
		kind, found := t.pickKind(weights, energy+t.worthWaitingFor(score), purchase)
		if !found || t.Kinds[kind].Cost > energy || score.Strength(t.army) >= battle.MaxCommandedTanks {
			return
		}
		if !t.buyOnFreeSpot(kind, front.at, purchase) {
			return
		}
	}
	t.nextLook = min(t.nextLook, t.now+second/4)
}

// worthWaitingFor returns the energy that it counts on beside what it has, so that dear kinds get their turn too.
// That is the next wave's, unless its army is so small that it needs a tank at once.
func (t *turn) worthWaitingFor(score battle.Score) int64 {
	if _, comes := t.Commander.NextWave(t.now); !comes || t.now == 0 || score.Strength(t.army) < 4 {
		return 0
	}
	return t.Commander.WaveEnergy
}

// pickKind draws one of the kinds that the energy pays for, each in proportion to its weight.
// It takes a kind of weight 0 only if it can pay for no other.
func (t *turn) pickKind(weights []int64, energy, purchase int64) (kind rules.KindID, found bool) {
	var total int64
	for i, weight := range weights {
		if t.Kinds[i].Cost > energy {
			continue
		}
		// Each kind replaces the choice so far with its share of the weight so far, which is a fair draw in one pass.
		total += weight
		replaces := weight > 0 && t.roll(total, kindChoice, purchase<<8|int64(i)) < weight
		if replaces || !found {
			kind, found = rules.KindID(i), true
		}
	}
	return kind, found
}

// kindWeights says how often to buy each kind. One that can't move gets 0.
// The kinds that do most for its odds are clear favourites, but the army stays mixed.
func (t *turn) kindWeights() []int64 {
	merits := t.merits()
	best := max(1, slices.Max(merits))
	weights := make([]int64, len(merits))
	for i, merit := range merits {
		if t.Kinds[i].Pace == 0 {
			continue
		}
		weight := int64(1_000_000)
		for range t.pickiness {
			weight = weight * (1000 * merit / best) / 1000
		}
		// A dear kind is drawn less often, so that it is each kind's share of the energy that follows its merit.
		weights[i] = weight * 1000 / t.Kinds[i].Cost
	}
	return weights
}

// merits returns, for each kind, the odds of an army that is half that kind and half as its own army is now,
// against one like the enemy's for the same energy.
func (t *turn) merits() []int64 {
	const budget = 40 // tanks of the dearest kind
	dearest := least(t.Kinds, func(kind rules.Kind) int64 { return -kind.Cost }).Cost
	armyOf := func(kind rules.KindID, shares int64) force {
		return t.profiles[kind].times(min(budget*dearest/shares/t.Kinds[kind].Cost, battle.MaxCommandedTanks/shares))
	}
	mixOf := func(tanks []*battle.Tank) (sum force) {
		const shares = 20
		for i := range shares {
			kind := rules.KindID(i % len(t.Kinds))
			if len(tanks) > 0 {
				kind = tanks[i*len(tanks)/shares].Kind
			}
			sum = sum.plus(armyOf(kind, shares))
		}
		return sum
	}
	own, enemy := mixOf(t.own), mixOf(t.enemies).times(2)
	merits := make([]int64, len(t.Kinds))
	for i, kind := range t.Kinds {
		if kind.Pace > 0 {
			merits[i] = own.plus(armyOf(rules.KindID(i), 1)).odds(enemy)
		}
	}
	return merits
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
