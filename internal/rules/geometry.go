package rules

import "math"

// Point is a place on the field, in thousandths of a unit.
type Point struct{ X, Y int32 }

// Vector is the way from one Point to another, wide enough to multiply.
type Vector struct{ X, Y int64 }

// To returns the way from p to q.
func (p Point) To(q Point) Vector { return Vector{int64(q.X) - int64(p.X), int64(q.Y) - int64(p.Y)} }

// Dot returns the dot product.
func (v Vector) Dot(w Vector) int64 { return v.X*w.X + v.Y*w.Y }

// Cross returns the cross product, positive when w lies counterclockwise of v.
func (v Vector) Cross(w Vector) int64 { return v.X*w.Y - v.Y*w.X }

// Square returns the square of the length.
func (v Vector) Square() int64 { return v.Dot(v) }

// Length returns the length, rounded down.
func (v Vector) Length() int64 { return Isqrt(v.Square()) }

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

// With returns the least box that contains b and p.
func (b Box) With(p Point) Box { return b.Union(Box{p, p}) }

// Union returns the least box that contains b and c.
func (b Box) Union(c Box) Box {
	return Box{
		Point{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)},
		Point{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)},
	}
}
