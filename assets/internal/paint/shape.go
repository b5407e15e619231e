package main

import (
	"math"
	"slices"
)

// point is measured in tank radii from a sprite's centre, with y downward.
type point struct{ x, y float64 }

func (p point) length() float64 { return math.Sqrt(p.x*p.x + p.y*p.y) }

// shape returns how far a point lies outside it, or a negative depth.
// One distance gives smooth edges, bevels, shadows and halos alike.
type shape func(point) float64

func circle(x, y, radius float64) shape {
	return func(p point) float64 { return point{p.x - x, p.y - y}.length() - radius }
}

// bar runs from left to right along the height y.
func bar(left, right, y, halfWidth, rounding float64) shape {
	return func(p point) float64 {
		dx := math.Abs(p.x-(left+right)/2) - (right-left)/2 + rounding
		dy := math.Abs(p.y-y) - halfWidth + rounding
		return point{max(dx, 0), max(dy, 0)}.length() + min(max(dx, dy), 0) - rounding
	}
}

// stroke is a line through the points with round ends.
func stroke(halfWidth float64, path ...point) shape {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for i, b := range path[1:] {
			a := path[i]
			along, to := point{b.x - a.x, b.y - a.y}, point{p.x - a.x, p.y - a.y}
			t := clamp((to.x*along.x + to.y*along.y) / (along.x*along.x + along.y*along.y))
			nearest = min(nearest, point{to.x - t*along.x, to.y - t*along.y}.length())
		}
		return nearest - halfWidth
	}
}

// bow is an arc that faces right, about a centre on the x axis. It reaches an angle, in radians, to either side.
func bow(x, radius, angle, halfWidth float64) shape {
	return func(p point) float64 {
		sin, cos := math.Sincos(min(max(math.Atan2(p.y, p.x-x), -angle), angle))
		return circle(x+radius*cos, radius*sin, halfWidth)(p)
	}
}

// outline is a convex shape given by its lower half, from nose to tail.
func outline(rounding float64, half ...point) shape {
	corners := slices.Clone(half)
	for _, p := range slices.Backward(half) {
		corners = append(corners, point{p.x, -p.y})
	}
	return func(p point) float64 {
		distance := math.Inf(-1)
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			edge := point{b.x - a.x, b.y - a.y}
			beyond := ((p.x-a.x)*edge.y - (p.y-a.y)*edge.x) / edge.length()
			blend := max(rounding-math.Abs(distance-beyond), 0) / rounding
			distance = max(distance, beyond) + blend*blend*rounding/4
		}
		return distance
	}
}

func (s shape) moved(x, y float64) shape {
	return func(p point) float64 { return s(point{p.x - x, p.y - y}) }
}

// paired adds the shape's twin on the other flank.
func (s shape) paired() shape {
	return func(p point) float64 { return s(point{p.x, math.Abs(p.y)}) }
}

// hollow keeps a line along the shape's edge.
func (s shape) hollow(halfWidth float64) shape {
	return func(p point) float64 { return math.Abs(s(p)) - halfWidth }
}

// ribbed keeps crosswise strips of the shape.
func (s shape) ribbed(pitch, halfWidth float64) shape {
	return func(p point) float64 { return max(s(p), math.Abs(math.Remainder(p.x, pitch))-halfWidth) }
}

func union(shapes ...shape) shape {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for _, s := range shapes {
			nearest = min(nearest, s(p))
		}
		return nearest
	}
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// ramp goes smoothly from 0 at from to 1 at to.
func ramp(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}
