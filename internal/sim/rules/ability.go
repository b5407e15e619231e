package rules

import "math"

// AbilityID is an index into Rules.Abilities.
type AbilityID uint16

// EffectID is an index into Rules.Effects.
type EffectID uint16

// BuffID is an index into Rules.Buffs.
type BuffID uint16

// Trigger is what sets an ability off.
type Trigger string

// The triggers.
const (
	Start        Trigger = "start" // the tank's first tick
	EnemyInRange Trigger = "enemyInRange"
	Hit          Trigger = "hit" // its bullet lands on a tank, which is the target to begin with
	Death        Trigger = "death"
	Damaged      Trigger = "damaged" // it lost health in the last tick; the attacker is the target to begin with
)

// Triggers lists the triggers.
var Triggers = []Trigger{Start, EnemyInRange, Hit, Death, Damaged}

// Ability is a trigger and the effects that it runs, in order.
type Ability struct {
	Name          string
	Trigger       Trigger
	Range         int64 // for EnemyInRange; 0 is the kind's
	CooldownTicks Tick
	SingleUse     bool
	Effects       []EffectID
	Description   string // the designer's own words for it, if any
}

// Never is a tick that does not come: when an ability that has had its one use is ready again, for example.
const Never Tick = math.MaxInt32

// Limited reports whether one use of the ability stands in the way of the next.
func (a *Ability) Limited() bool { return a.SingleUse || a.CooldownTicks > 0 }

// ReadyAgain returns the first tick in which an ability that is used in tick now can be used again.
func (a *Ability) ReadyAgain(now Tick) Tick {
	if a.SingleUse || a.Trigger == Start {
		return Never
	}
	return now + max(1, a.CooldownTicks)
}

// Effect is one step of an ability or a buff. Package effects has the types, and says which fields each one uses.
type Effect struct {
	Name string
	Type string

	Range      int64
	Arc        int // in degrees, from 1 to 360
	MaxResults int
	Prefer     Preference
	Jumps      int // how many tanks a chain adds to its first
	Mask       Mask
	Amount     int32 // 0 is the kind's damage
	Force      int64 // the way that it pushes a mass of 1; below 0 it pulls
	Buff       BuffID
	Tags       []string

	// What it summons, how many, and for how long; 0 is for good.
	Kind      KindID
	Count     int
	LifeTicks Tick

	Visual, Sound string
}

// Mask says which tanks an effect may choose. It never chooses the tank that runs it.
type Mask struct {
	Enemies, Friends bool
	Kinds            []KindID // none is all
}

// Buff is a state that a tank is in for a while.
type Buff struct {
	Name                      string
	Ticks                     int32 // how many times OnTick runs
	IntervalTicks             Tick
	MaxStacks                 int
	Tags                      []string
	OnApply, OnTick, OnExpire []EffectID

	// In thousandths, for each stack.
	SpeedScale, FireScale, RangeScale int64
	DamageScale, DamageTakenScale     int64

	Aura Aura
}

// Aura is how a tank's buffs look: a set of the following.
type Aura uint8

// The auras.
const (
	Burning Aura = 1 << iota
	Frozen
	Glowing // any other buff
)

// Look is how a kind is drawn. Where a field is empty, the window chooses.
type Look struct {
	Hull, Bullet string
	Colour       string // as #rrggbb
}

// Has reports whether a kind has an ability with this trigger.
func (r *Rules) Has(kind KindID, trigger Trigger) bool {
	for _, id := range r.Kinds[kind].Abilities {
		if r.Abilities[id].Trigger == trigger {
			return true
		}
	}
	return false
}
