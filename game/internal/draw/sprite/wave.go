package sprite

import (
	"math"

	"metalrain/game/internal/view/flat"
)

// Fan is a slice of a circle, or all of one. Angles are in radians.
type Fan struct {
	Centre      flat.Vec
	Middle, Arc float64
}

// Way returns the heading a share of the way from one edge of the fan to the other.
func (f Fan) Way(share float64) flat.Vec { return flat.Heading(f.Middle + f.Arc*(share-0.5)) }

// Wave adds a band across a fan, which is brightest at the front and fades out a depth behind it.
// strength says how bright it is along the fan, as Way counts.
func (b *Batch) Wave(fan Fan, front, depth float64, tint Tint, strength func(share float64) float64) {
	const edge = 1.5 // pixels over which the front is smoothed
	pieces := min(6+int(fan.Arc*math.Sqrt(front)), 64)
	x, y := b.atlas.solid.Min.X, b.atlas.solid.Min.Y
	for i := range pieces {
		from, to := float64(i)/float64(pieces), float64(i+1)/float64(pieces)
		left, right := fan.Way(from), fan.Way(to)
		for _, faded := range [...]float64{max(0, front-depth), front + edge} {
			b.corners(
				vertex(fan.Centre.Plus(left.Times(front)), x, y, tint.Fade(strength(from))),
				vertex(fan.Centre.Plus(right.Times(front)), x, y, tint.Fade(strength(to))),
				vertex(fan.Centre.Plus(left.Times(faded)), x, y, Tint{}),
				vertex(fan.Centre.Plus(right.Times(faded)), x, y, Tint{}),
			)
		}
	}
}

// Evenly is the strength of a Wave that is as bright all along.
func Evenly(float64) float64 { return 1 }
