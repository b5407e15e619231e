package effects

import "metalrain/internal/sim/rules"

var taunt = Type{
	Name:    "taunt",
	Meaning: "Turns each target that is an enemy on the tank itself, if it can reach that.",
	run: func(r *Runner, _ *rules.Effect) {
		self := r.cast.self
		if !r.index.Alive(self) {
			return
		}
		for _, target := range r.targets {
			isEnemy := r.index.Army(target) != r.index.Army(self)
			kind := &r.rules.Kinds[r.tanks.Kind(target)]
			if isEnemy && r.scanner.Reaches(target, self, kind, r.tanks.Status(target)) {
				r.Intents = append(r.Intents, Intent{Target: target, verb: taunting, Caster: r.cast.id})
			}
		}
	},
}
