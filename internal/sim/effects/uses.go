package effects

import (
	"cmp"
	"math"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Fighters says which tanks an estimate takes to be fighting.
type Fighters uint8

const (
	// AllTanks is the worst case, in which the armies are mixed through and through.
	AllTanks Fighters = iota
	// FrontRanks leaves out the tanks that stand so deep in their fields that they must wait for their turn.
	// In a large block that is nearly all of them.
	FrontRanks
)

// use is how often the tanks of one kind set off one of their abilities.
type use struct {
	ability rules.AbilityID
	casts   flow
	once    bool // for each tank
}

// usesOf returns the uses in a battle that can have so many tanks of each kind.
func usesOf(setup *battle.Setup, byKind []float64, fighters Fighters) (uses []use) {
	r := &setup.Rules
	deployed := setup.TanksByKind()
	gaps := sampleGaps(setup)
	keepsToFields := r.Commander == nil && !r.Uses.Summons
	for id, tanks := range byKind {
		kind := &r.Kinds[id]
		for _, a := range kind.Abilities {
			ability := &r.Abilities[a]
			ticks, once := period(kind, ability)
			casts := flow{perTick: tanks / float64(ticks), tanks: tanks}
			if fighters == FrontRanks && keepsToFields {
				casts.perTick *= shareAtTheFront(setup, kind, ability)
			}
			casts.together = float64(deployed[id]) * shareThatOpens(gaps, kind, ability)
			uses = append(uses, use{a, casts, once})
		}
	}
	return uses
}

// period returns the least ticks that one use of an ability is taken to stand for, and whether it has only one.
func period(kind *rules.Kind, ability *rules.Ability) (ticks rules.Tick, once bool) {
	switch {
	case ability.Trigger == rules.Start:
		return burstTicks, true
	case ability.Trigger == rules.Death || ability.SingleUse:
		return rules.TicksPerSecond, true
	case ability.Trigger == rules.Hit:
		return max(ability.CooldownTicks, kind.ReloadTicks), false
	case ability.Trigger == rules.Damaged: // no tank lasts long that is hurt more often
		return max(ability.CooldownTicks, burstTicks), false
	}
	return max(ability.CooldownTicks, 1), false
}

// shareThatOpens returns the share of a kind's tanks that use an ability in the battle's first tick, however long its
// cooldown.
func shareThatOpens(gaps []int64, kind *rules.Kind, ability *rules.Ability) float64 {
	switch ability.Trigger {
	case rules.Start:
		return 1
	case rules.EnemyInRange:
		inRange, _ := slices.BinarySearch(gaps, rules.Reach(cmp.Or(ability.Range, kind.Range)))
		return float64(inRange) / float64(max(1, len(gaps)))
	}
	return 0
}

// sampleGaps returns, in ascending order, the squared distances to the nearest enemy field from some hundred tanks
// that are spread evenly over both armies.
func sampleGaps(setup *battle.Setup) (gaps []int64) {
	every, next := setup.Tanks()/200+1, 0
	for _, army := range rules.Armies {
		for _, field := range setup.Armies[army].Fields {
			for ; next < field.Tanks; next += every {
				at, gap := field.Place(next), int64(math.MaxInt64)
				for _, enemy := range setup.Armies[army.Enemy()].Fields {
					gap = min(gap, at.To(enemy.Bounds().Nearest(at.Vector())).Square())
				}
				gaps = append(gaps, gap)
			}
			next -= field.Tanks
		}
	}
	slices.Sort(gaps)
	return gaps
}

// shareAtTheFront returns the share of a battle's tanks that stand near enough to an edge of their field
// to use an ability on an enemy outside it.
func shareAtTheFront(setup *battle.Setup, kind *rules.Kind, ability *rules.Ability) float64 {
	var front float64
	for _, army := range setup.Armies {
		for _, field := range army.Fields {
			depth := frontDepth(&setup.Rules, &field, kind, ability)
			inner := func(side int64) float64 { return max(0, 1-2*depth/float64(side+1)) }
			bounds := field.Bounds()
			size := bounds.Min.To(bounds.Max)
			front += float64(field.Tanks) * (1 - inner(size.X)*inner(size.Y))
		}
	}
	return front / float64(setup.Tanks())
}

// frontDepth returns how far into a field the tanks that use an ability reach.
func frontDepth(r *rules.Rules, field *battle.Field, kind *rules.Kind, ability *rules.Ability) float64 {
	const noLimit = 4 * rules.FieldLimit
	switch {
	case ability.Trigger == rules.Start:
		return noLimit
	case ability.Trigger == rules.EnemyInRange:
		return float64(cmp.Or(ability.Range, kind.Range, noLimit))
	case r.Uses.Shells: // which are fired and land anywhere
		return noLimit
	}
	// The rest follow from bullets. A line of fire meets a friend each time that it has swept one tank's ground,
	// and few get past where they should have met four.
	groundPerTank := math.Abs(float64(field.Step.X) * float64(field.Step.Y))
	return 4 * groundPerTank / float64(2*r.TankRadius)
}
