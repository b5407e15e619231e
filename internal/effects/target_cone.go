package effects

import (
	"math"

	"metalrain/internal/rules"
)

var targetCone = Type{
	Name:    "targetCone",
	Meaning: "Chooses the nearest tanks within a range and an arc. It faces the nearest enemy or, after a hit, the way the bullet flew.",
	Fields:  []string{"range", "arc", "maxResults", "mask"},
	Chooses: true,
	run: func(r *Runner, e *rules.Effect) {
		axis, edge := r.facing().Scaled(axisLength), edgeOf(e.Arc)
		r.choose(e, func(way rules.Vector) bool {
			// The way as seen along the axis, mirrored to its left. No length is taken, so none is rounded.
			seen := rules.Vector{X: axis.Dot(way), Y: max(axis.Cross(way), way.Cross(axis))}
			return e.Arc == 360 || seen.Cross(edge) >= 0
		})
	},
}

// Both lengths, times the way across the whole field, fit in 64 bits.
const (
	axisLength = 1 << 15
	edgeLength = 1 << 16
)

// edgeOf returns the left edge of a cone that faces along x, a hundredth of a degree wide of the mark so that
// a tank on the very edge is inside. No whole arc comes near a tie in the rounding, so every processor gets the same.
func edgeOf(arc int) rules.Vector {
	sin, cos := math.Sincos((float64(arc)/2 + 0.01) * math.Pi / 180)
	return rules.Vector{X: int64(math.Round(edgeLength * cos)), Y: int64(math.Round(edgeLength * sin))}
}
