package effects

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// verb is what an intent does. Verbs are applied in this order.
type verb uint8

const (
	healing verb = iota
	harming
	expiring // a summoned tank's time is up
	pushing
	cleansing
	buffing
	taunting

	// These change no tank, but go into the battle's ledger.
	wounding
	summoning
)

// Intent is a change that an effect means to make.
type Intent struct {
	Target spatial.Slot
	verb   verb
	army   rules.Army
	kind   rules.KindID
	buff   rules.BuffID
	effect rules.EffectID
	Caster rules.ID    // only where it matters
	amount int32       // of health, of stacks or of tanks
	point  rules.Point // a push, or the place of a summons
}

// Sort puts a tick's intents in the order in which they are applied.
// Within one verb only buffs and taunts depend on it: they go by the caster's id, then by buff, army and kind.
func Sort(intents []Intent) {
	slices.SortFunc(intents, func(a, b Intent) int { return cmp.Compare(a.rank(), b.rank()) })
}

func (i *Intent) rank() uint64 {
	return uint64(i.verb)<<60 | uint64(i.Caster)<<28 | uint64(i.buff)<<9 | uint64(i.army)<<8 | uint64(i.kind)
}

// Parts are the parts of a tank that intents change, wherever the build keeps them.
type Parts struct {
	Kind   rules.KindID
	Health *rules.Health
	Motion *rules.Motion
	Status *rules.Status
}

// Outcome is what a build has to know after an intent.
type Outcome uint8

// The outcomes.
const (
	Done      Outcome = iota // the build has nothing to do
	Hurt                     // the tank lost health, which counts as action and so puts off a draw
	Destroyed                // it was hurt, and this is the harm that destroyed it
	Pushed
	Buffed  // it got a buff, so the build must Wake it in the next tick
	Taunted // the build must make the intent's Caster its target
	Expired // it is destroyed because its time is up, which doesn't count as action
)

// Apply makes the change.
func (i *Intent) Apply(r *rules.Rules, tank Parts, now rules.Tick) Outcome {
	switch i.verb {
	case healing:
		tank.Health.Mend(i.amount, &r.Kinds[tank.Kind])
	case harming:
		if tank.Health.Take(i.amount) {
			return Destroyed
		}
		return Hurt
	case expiring:
		if tank.Health.Take(rules.MaxHealth) {
			return Expired
		}
	case pushing:
		tank.Motion.Push = tank.Motion.Push.Plus(i.point.Vector())
		return Pushed
	case cleansing:
		r.RemoveBuffs(tank.Status, r.Effects[i.effect].Tags)
	case buffing:
		r.ApplyBuff(tank.Status, rules.Stack{Buff: i.buff, Army: i.army, Kind: i.kind}, int(i.amount), now)
		return Buffed
	case taunting:
		return Taunted
	}
	return Done
}
