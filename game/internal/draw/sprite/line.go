package sprite

import (
	"math"

	"metalrain/game/internal/view/flat"
)

// Line adds a line at any angle. It fades toward both sides, which smooths it.
func (b *Batch) Line(from, to flat.Vec, width float64, tint Tint) {
	way := to.Minus(from)
	length := way.Length()
	if length == 0 {
		return
	}
	aside := flat.V(-way.Y, way.X).Times(width / length)
	b.quad(b.atlas.solid, from, aside, way, tint, Tint{})
	b.quad(b.atlas.solid, from, aside.Times(-1), way, tint, Tint{})
}

// Circle adds a circle's outline.
func (b *Batch) Circle(centre flat.Vec, radius, width float64, tint Tint) {
	b.Arcs(centre, radius, width, tint, func(flat.Vec) bool { return true })
}

// Arcs adds the parts of a circle's outline that pass a test.
func (b *Batch) Arcs(centre flat.Vec, radius, width float64, tint Tint, shown func(flat.Vec) bool) {
	pieces := min(8+int(7*math.Sqrt(radius)), 200)
	from := centre.Plus(flat.V(radius, 0))
	fromShown := shown(from)
	for i := range pieces {
		to := centre.Plus(flat.Heading(2 * math.Pi * float64(i+1) / float64(pieces)).Times(radius))
		toShown := shown(to)
		switch {
		case fromShown && toShown:
			b.Line(from, to, width, tint)
		case fromShown:
			b.Line(from, lastShown(from, to, shown), width, tint)
		case toShown:
			b.Line(lastShown(to, from, shown), to, width, tint)
		}
		from, fromShown = to, toShown
	}
}

// lastShown finds where a line leaves what is shown, so that arcs which should meet do.
func lastShown(in, out flat.Vec, shown func(flat.Vec) bool) flat.Vec {
	for range 6 {
		if middle := in.Plus(out).Times(0.5); shown(middle) {
			in = middle
		} else {
			out = middle
		}
	}
	return in
}

// Under fills the area between a line and a level below it.
func (b *Batch) Under(from, to flat.Vec, level float64, tint Tint) {
	x, y := b.atlas.solid.Min.X, b.atlas.solid.Min.Y
	b.corners(
		vertex(from, x, y, tint), vertex(to, x, y, tint),
		vertex(flat.V(from.X, level), x, y, tint), vertex(flat.V(to.X, level), x, y, tint),
	)
}

// Triangle adds a triangle of one colour.
func (b *Batch) Triangle(p, q, r flat.Vec, tint Tint) {
	x, y := b.atlas.solid.Min.X, b.atlas.solid.Min.Y
	b.corners(vertex(p, x, y, tint), vertex(q, x, y, tint), vertex(r, x, y, tint), vertex(r, x, y, tint))
}
