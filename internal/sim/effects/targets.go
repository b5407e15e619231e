package effects

import (
	"math"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

func (r *Runner) chooseOnly(tank spatial.Slot) {
	r.targets = r.targets[:0]
	if r.index.Alive(tank) {
		r.targets = append(r.targets, tank)
	}
}

// choose makes the targets the tanks that an effect prefers, of those that pass its mask and lie in a cone from the
// origin. A nil cone is all directions.
func (r *Runner) choose(e *rules.Effect, cone *rules.Cone) {
	search := r.search(e)
	search.Most, search.Prefer, search.Cone = e.MaxResults, e.Prefer, cone
	r.targets = r.scanner.Nearest(r.targets[:0], search, func(tank spatial.Slot) bool { return tank != r.cast.self })
}

// search asks for the tanks that pass an effect's mask, and are in its range and in sight from the origin.
func (r *Runner) search(e *rules.Effect) spatial.Search {
	search := spatial.Search{From: r.cast.origin, RangeSquared: e.Range * e.Range, Kinds: e.Mask.Kinds, InSight: true}
	search.Armies[r.cast.army] = e.Mask.Friends
	search.Armies[r.cast.army.Enemy()] = e.Mask.Enemies
	return search
}

// facing returns the cast's direction, which is never zero.
func (r *Runner) facing() rules.Vector {
	c := &r.cast
	if c.heading == (rules.Vector{}) {
		search := spatial.Search{From: c.origin, RangeSquared: math.MaxInt64, Most: 1, InSight: true}
		search.Armies[c.army.Enemy()] = true
		c.heading = rules.Vector{X: 1}
		elsewhere := func(tank spatial.Slot) bool { return r.index.Position(tank) != c.origin }
		var buffer [1]spatial.Slot
		for _, enemy := range r.scanner.Nearest(buffer[:0], search, elsewhere) {
			c.heading = c.origin.To(r.index.Position(enemy))
		}
	}
	return c.heading
}
