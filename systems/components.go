package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// A tank is an entity with rules.ID, rules.KindID, rules.Point, rules.Health, rules.Radar,
// target, gun, radarAlarm and gunAlarm. Its rules.Army is shared, so each army is a table.
// Where tanks can move, it also has rules.Motion, unrest and stepDue, and in a battle with abilities rules.Status and
// statusAlarm. In a match between commanders it has rules.Orders.
//
// A bullet is an entity with rules.Course, shell and flightAlarm.

// target is the enemy that a tank has chosen, or spatial.NoSlot.
type target struct{ slot spatial.Slot }

type gun struct {
	reload rules.Reload
	strike spatial.Strike // how a shot at the target ends; every shot at it flies the same way
}

// shell is a bullet apart from its course: who fired it, and how its flight will end.
type shell struct {
	shooter rules.ID
	army    rules.Army
	kind    rules.KindID
	boost   rules.Boost
	strike  spatial.Strike
}

func (s *shell) bullet(course *rules.Course) battle.Bullet {
	return battle.Bullet{Shooter: s.shooter, Army: s.army, Kind: s.kind, Boost: s.boost, Course: *course}
}

// Each alarm says when one system next has work for the entity.
type (
	radarAlarm  uint8
	gunAlarm    uint8
	flightAlarm uint8
	statusAlarm uint8
)

// These two are 0 or 1. They are bytes so that, like alarms, they can be searched a column at a time.
type (
	unrest  uint8 // whether a tank may have a step to plan
	stepDue uint8 // whether it has one to take on the next beat
)

const restless unrest = 1

func flag[F ~uint8](set bool) F {
	if set {
		return 1
	}
	return 0
}

// The world's resources are these, rules.Rules, spatial.Index, battle.Radar, battle.Score and battle.Ledger.
type (
	// clock holds the tick that is being computed.
	clock struct{ now rules.Tick }
	// roster gives the entity in each slot of the index.
	roster struct{ entities []ecs.Entity }
	// fallen holds the deaths whose abilities go off in the next tick.
	fallen struct{ tanks []battle.Fallen }
	// display is where hits are noted for the window to draw. impacts is nil without a window.
	display struct{ impacts *battle.Impacts }
)

// entity returns the tank in a slot, or no entity for spatial.NoSlot.
func (r *roster) entity(slot spatial.Slot) ecs.Entity {
	if slot == spatial.NoSlot {
		return ecs.Entity{}
	}
	return r.entities[slot]
}

// The events that systems hand on within a tick are these, and the hits, casts and intents of package effects.
type (
	// landing is the end of a bullet's flight. The victim is spatial.NoSlot if it hit nothing.
	landing struct {
		victim spatial.Slot
		damage int32
		army   rules.Army   // the victim's
		by     rules.KindID // the shooter's
	}
	// death is a tank that has been destroyed in this tick.
	death struct {
		tank ecs.Entity
		slot spatial.Slot
		army rules.Army
	}
	// alert names a tank whose target or blocker has died.
	alert struct{ tank ecs.Entity }
	// jolt names a tank that another is about to run into.
	jolt struct{ tank rules.ID }
	// escape is a living target that its hunter has dropped.
	escape struct{ hunter, target spatial.Slot }
	// sighting names a quarry that its pursuer can reach, and so takes as its target.
	sighting struct {
		hunter ecs.Entity
		quarry spatial.Slot
	}
	// action says that a tank has made way or an ability has done damage. A long time without any, and without a
	// bullet, ends the battle in a draw.
	action struct{}
)
