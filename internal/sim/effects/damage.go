package effects

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

var damage = Type{
	Name:    "damage",
	Meaning: "Takes health from each target.",
	Fields:  []string{"amount"},
	run: func(r *Runner, e *rules.Effect) {
		c := &r.cast
		for _, target := range r.targets {
			amount := r.amount(e)
			if r.rules.Uses.DamageScales {
				amount = r.rules.Harm(amount, c.boost, r.tanks.Status(target))
			}
			if amount > 0 {
				harm := Intent{Target: target, verb: harming, amount: amount, army: c.army, kind: c.kind}
				r.Intents = append(r.Intents, harm)
			}
			if amount > 0 && !c.inAnswer {
				r.wound(target, c.attacker(), c.army)
			}
		}
	},
}

// Tally counts the damage that some intents do to their casters' enemies.
func Tally(dealt battle.Dealt, intents []Intent, index *spatial.Index) {
	for i := range intents {
		if intent := &intents[i]; intent.verb == harming && index.Army(intent.Target) != intent.army {
			dealt.Add(intent.army, intent.kind, intent.amount)
		}
	}
}
