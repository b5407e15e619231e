package effects

import "metalrain/internal/sim/rules"

var knockback = Type{
	Name:    "knockback",
	Meaning: "Pushes each target straight away, by `force` ÷ its mass.",
	Fields:  []string{"force"},
	Pushes:  true,
	run: func(r *Runner, e *rules.Effect) {
		for _, target := range r.targets {
			away := r.cast.origin.To(r.index.Position(target))
			if away == (rules.Vector{}) {
				away = r.facing()
			}
			way := e.Force * int64(r.cast.times) / int64(r.rules.Kinds[r.tanks.Kind(target)].Mass)
			push := away.Scaled(min(max(way, -rules.FieldLimit), rules.FieldLimit))
			intent := Intent{Target: target, verb: pushing, point: rules.Point{X: int32(push.X), Y: int32(push.Y)}}
			r.Intents = append(r.Intents, intent)
		}
	},
}
