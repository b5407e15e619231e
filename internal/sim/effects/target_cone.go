package effects

import "metalrain/internal/sim/rules"

var targetCone = Type{
	Name: "targetCone",
	Meaning: "Chooses tanks within a range and an arc. " +
		"It faces the nearest enemy or, after a hit, the way the bullet flew.",
	Fields:  []string{"range", "arc", "maxResults", "prefer", "mask"},
	Chooses: true,
	run: func(r *Runner, e *rules.Effect) {
		cone := rules.NewCone(r.facing(), e.Arc)
		r.choose(e, &cone)
	},
}
