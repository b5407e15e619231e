package effects

import "metalrain/internal/sim/rules"

var targetCircle = Type{
	Name:    "targetCircle",
	Meaning: "Chooses tanks within a range.",
	Fields:  []string{"range", "maxResults", "prefer", "mask"},
	Chooses: true,
	run:     func(r *Runner, e *rules.Effect) { r.choose(e, nil) },
}
