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
		r.intend(Intent{verb: harming, amount: r.amount(e), army: r.cast.army, kind: r.cast.kind})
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
