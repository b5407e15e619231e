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
		axis, cosine := r.facing().Scaled(coneScale), halfCosine(e.Arc)
		r.choose(e, func(way rules.Vector) bool { return e.Arc == 360 || way.Dot(axis) >= cosine*way.Length() })
	},
}

const coneScale = 1 << 15

// halfCosine returns the cosine of half an arc, a little low so that a tank on the very edge is inside.
// No whole number of degrees comes near a tie in the rounding, so every processor gets the same.
func halfCosine(degrees int) int64 {
	return int64(math.Round(coneScale*math.Cos(float64(degrees)*math.Pi/360))) - 2
}
