package effects

import "metalrain/internal/sim/rules"

var applyBuff = Type{
	Name:    "applyBuff",
	Meaning: "Gives each target a stack of a buff.",
	Fields:  []string{"buff"},
	run: func(r *Runner, e *rules.Effect) {
		c := &r.cast
		r.intend(Intent{verb: buffing, amount: c.times, Caster: c.id, army: c.army, kind: c.kind, buff: e.Buff})
	},
}
