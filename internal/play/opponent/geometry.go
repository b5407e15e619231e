package opponent

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// compass is eight directions, each about a thousand long.
var compass = [8]rules.Vector{
	{X: 1000}, {X: 707, Y: 707}, {Y: 1000}, {X: -707, Y: 707},
	{X: -1000}, {X: -707, Y: -707}, {Y: -1000}, {X: 707, Y: -707},
}

func distance(a, b rules.Point) int64 { return a.To(b).Length() }

func middle(b rules.Box) rules.Point {
	return rules.Point{X: (b.Min.X + b.Max.X) / 2, Y: (b.Min.Y + b.Max.Y) / 2}
}

// left turns a vector by a right angle.
func left(v rules.Vector) rules.Vector { return rules.Vector{X: -v.Y, Y: v.X} }

// offset returns the place that lies so far ahead of a point, and so far to the left, for one who faces a direction.
// Negative lengths are behind, and to the right.
func offset(from rules.Point, facing rules.Vector, ahead, aside int64) rules.Vector {
	if facing == (rules.Vector{}) {
		facing = compass[0]
	}
	return from.Vector().Plus(facing.Scaled(ahead)).Plus(left(facing).Scaled(aside))
}

// nearest returns the nearest of some tanks, of which there is at least one.
func nearest(from rules.Point, tanks []*battle.Tank) *battle.Tank {
	return least(tanks, func(tank *battle.Tank) int64 { return from.To(tank.Position).Square() })
}

// least returns the first of some items that has the least measure, or the zero value if there are none.
func least[T any](items []T, measure func(T) int64) (best T) {
	var lowest int64
	for i, item := range items {
		if m := measure(item); i == 0 || m < lowest {
			best, lowest = item, m
		}
	}
	return best
}

// those returns the items that pass a test.
func those[T any](items []T, test func(T) bool) (passed []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// sample returns no more than so many items, spread evenly over the list.
func sample[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	chosen := make([]T, most)
	for i := range chosen {
		chosen[i] = items[i*len(items)/most]
	}
	return chosen
}
