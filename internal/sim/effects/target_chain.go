package effects

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

var targetChain = Type{
	Name: "targetChain",
	Meaning: "Keeps the first target and adds up to `jumps` more, each the nearest to the last, and none twice. " +
		"With no target yet, it starts at the nearest tank in range.",
	Fields:  []string{"range", "jumps", "mask"},
	Chooses: true,
	GoesOn:  true,
	run: func(r *Runner, e *rules.Effect) {
		r.targets = r.targets[:min(len(r.targets), 1)]
		isNew := func(tank spatial.Slot) bool { return tank != r.cast.self && !slices.Contains(r.targets, tank) }
		search := r.search(e)
		search.Most = 1
		for linked := len(r.targets); linked <= e.Jumps && linked == len(r.targets); linked++ {
			if linked > 0 {
				search.From = r.index.Position(r.targets[linked-1])
			}
			r.targets = r.scanner.Nearest(r.targets, search, isNew)
		}
	},
	show: func(r *Runner, flash battle.Flash) {
		flash.Jump = true
		for _, target := range r.targets {
			flash.To = r.index.Position(target)
			if flash.To != flash.At { // after a hit, the chain starts on its first target
				r.Flashes = append(r.Flashes, flash)
			}
			flash.At = flash.To
		}
	},
}
