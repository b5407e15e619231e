package rules

import "math"

// Point is a place on the field, in thousandths of a unit.
type Point struct{ X, Y int32 }

// Vector is the way from one Point to another, wide enough to multiply.
type Vector struct{ X, Y int64 }

// To returns the way from p to q.
func (p Point) To(q Point) Vector { return Vector{int64(q.X) - int64(p.X), int64(q.Y) - int64(p.Y)} }

// Vector returns the way from the origin to p.
func (p Point) Vector() Vector { return Vector{int64(p.X), int64(p.Y)} }

// Plus returns the sum.
func (v Vector) Plus(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Minus returns the difference.
func (v Vector) Minus(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y} }

// Dot returns the dot product.
func (v Vector) Dot(w Vector) int64 { return v.X*w.X + v.Y*w.Y }

// Cross returns the cross product, positive when w lies counterclockwise of v.
func (v Vector) Cross(w Vector) int64 { return v.X*w.Y - v.Y*w.X }

// left returns v turned counterclockwise by a right angle.
func (v Vector) left() Vector { return Vector{-v.Y, v.X} }

// Square returns the square of the length.
func (v Vector) Square() int64 { return v.Dot(v) }

// Length returns the length, rounded down.
func (v Vector) Length() int64 { return Isqrt(v.Square()) }

// Scaled returns the vector of this length in the direction of v, which is not zero.
func (v Vector) Scaled(length int64) Vector { return v.scaled(length, v.Length()) }

// Within returns v, shortened to this length if it is longer.
func (v Vector) Within(length int64) Vector {
	if v.Square() <= length*length {
		return v
	}
	return v.Scaled(length)
}

// scaled returns v·times/over. It rounds to the nearest, and halves away from zero,
// so that even the least step leads somewhere.
func (v Vector) scaled(times, over int64) Vector {
	round := func(n int64) int64 { return (2*n + (n>>63|1)*over) / (2 * over) }
	return Vector{round(v.X * times), round(v.Y * times)}
}

// Isqrt returns the floor of the square root of n ≥ 0.
func Isqrt(n int64) int64 {
	// The float is off by at most one, and the integers put that right.
	root := int64(math.Sqrt(float64(n)))
	if root*root > n {
		return root - 1
	}
	if (root+1)*(root+1) <= n {
		return root + 1
	}
	return root
}

// Box is an upright rectangle that includes its edges.
type Box struct{ Min, Max Point }

// NoBox contains nothing, and is where a union starts.
var NoBox = Box{Point{math.MaxInt32, math.MaxInt32}, Point{math.MinInt32, math.MinInt32}}

// Empty reports whether the box contains nothing.
func (b Box) Empty() bool { return b.Min.X > b.Max.X }

// Contains reports whether p is in the box.
func (b Box) Contains(p Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// Encloses reports whether p is in the box and not on its edge.
func (b Box) Encloses(p Point) bool {
	return b.Min.X < p.X && p.X < b.Max.X && b.Min.Y < p.Y && p.Y < b.Max.Y
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin int32) Box {
	return Box{Point{b.Min.X - margin, b.Min.Y - margin}, Point{b.Max.X + margin, b.Max.Y + margin}}
}

// Meets reports whether two boxes have a point in common.
func (b Box) Meets(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Nearest returns the point of the box that is nearest to a place.
func (b Box) Nearest(to Vector) Point {
	low, high := b.Min.Vector(), b.Max.Vector()
	return Point{int32(min(max(to.X, low.X), high.X)), int32(min(max(to.Y, low.Y), high.Y))}
}

// With returns the least box that contains b and p.
func (b Box) With(p Point) Box { return b.Union(Box{p, p}) }

// Union returns the least box that contains b and c.
func (b Box) Union(c Box) Box {
	return Box{
		Point{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)},
		Point{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)},
	}
}
