package terrain

import "metalrain/internal/sim/rules"

// axis lets one piece of code serve for x and for y.
type axis uint8

const (
	xAxis axis = iota
	yAxis
)

func (a axis) other() axis { return a ^ 1 }

func (a axis) of(p rules.Point) int32 {
	if a == xAxis {
		return p.X
	}
	return p.Y
}

// divides reports whether a coordinate lies strictly between a box's two sides.
func (a axis) divides(b rules.Box, at int32) bool { return a.of(b.Min) < at && at < a.of(b.Max) }

// halves returns the two parts of a box that is cut at a coordinate. Both have the line of the cut.
func (a axis) halves(b rules.Box, at int32) (low, high rules.Box) {
	low, high = b, b
	if a == xAxis {
		low.Max.X, high.Min.X = at, at
	} else {
		low.Max.Y, high.Min.Y = at, at
	}
	return low, high
}

func longerAxis(b rules.Box) axis {
	if size := b.Min.To(b.Max); size.Y > size.X {
		return yAxis
	}
	return xAxis
}
