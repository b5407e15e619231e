package effects

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Damage sets off a tank's abilities only in the next tick. In between, it is a battle.Wound in the ledger.
// The damage of those abilities sets off none, or two tanks with thorns would prick each other to death in an instant.

// wound means to note some damage by an army, if its victim has an ability that it sets off.
func (r *Runner) wound(victim spatial.Slot, attacker rules.ID, army rules.Army) {
	if !r.rules.Uses.Wounds || !r.rules.Has(r.tanks.Kind(victim), rules.Damaged) {
		return
	}
	if army == r.index.Army(victim) {
		attacker = 0
	}
	r.Intents = append(r.Intents, Intent{Target: victim, verb: wounding, Caster: attacker})
}

// reactToWounds sets off each survivor's abilities once, however often it was hurt.
// Their target is the living attacker with the lowest id, if there is one.
func (r *Runner) reactToWounds(casts []Cast, wounds []battle.Wound, now rules.Tick) []Cast {
	for len(wounds) > 0 {
		id := wounds[0].Victim
		attacker := spatial.NoSlot
		for ; len(wounds) > 0 && wounds[0].Victim == id; wounds = wounds[1:] {
			if !r.index.Alive(attacker) {
				attacker = r.index.Slot(wounds[0].Attacker)
			}
		}
		if self := r.index.Slot(id); r.index.Alive(self) {
			cast := Cast{
				id: id, self: self, target: attacker, times: 1, origin: r.index.Position(self),
				army: r.index.Army(self), kind: r.tanks.Kind(self), boost: r.rules.Boost(r.tanks.Status(self)),
				inAnswer: true,
			}
			casts = r.setOff(casts, &cast, rules.Damaged, now)
		}
	}
	return casts
}
