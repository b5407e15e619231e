package effects

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

var spawn = Type{
	Name: "spawn",
	Meaning: "Summons tanks of its own army onto free ground beside the tank or, after a hit, where the shot landed. " +
		"It needs no targets.",
	Fields: []string{"kind", "count", "seconds"},
	Alone:  true,
	run: func(r *Runner, e *rules.Effect) {
		c := &r.cast
		r.Intents = append(r.Intents, Intent{
			Target: spatial.NoSlot, verb: summoning, Caster: c.id, army: c.army,
			effect: r.effect, amount: int32(e.Count) * c.times, point: c.origin,
		})
	},
	show: func(r *Runner, flash battle.Flash) { r.Flashes = append(r.Flashes, flash) },
}
