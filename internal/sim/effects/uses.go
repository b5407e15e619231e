package effects

import (
	"cmp"
	"math"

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
			if deployed[id] > 0 && opens(setup, kind, ability) {
				casts.together = float64(deployed[id])
			}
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

// opens reports whether all of a kind's tanks use an ability in the battle's first tick, however long its cooldown.
func opens(setup *battle.Setup, kind *rules.Kind, ability *rules.Ability) bool {
	if ability.Trigger != rules.EnemyInRange {
		return ability.Trigger == rules.Start
	}
	ground := setup.Bounds()
	return rules.Reach(cmp.Or(ability.Range, kind.Range)) >= ground.Min.To(ground.Max).Square()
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
