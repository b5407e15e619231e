// Package sight tells the picture how far a gun sees among walls, and the way round them. It asks the same code as the
// battle does, so what is drawn as cover is cover.
package sight

import (
	"sync"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// Sight knows a battle's walls. The zero Sight knows none.
type Sight struct {
	walls func() (*terrain.Map, error) // made when first asked for, since a view from afar never asks
}

// New returns the Sight for a battle.
func New(r *rules.Rules) Sight {
	if len(r.Walls) == 0 {
		return Sight{}
	}
	return Sight{sync.OnceValues(func() (*terrain.Map, error) { return terrain.New(r) })}
}

// Open reports whether there are no walls at all.
func (s Sight) Open() bool { return s.walls == nil }

// Hides reports whether a wall is in a line of fire.
func (s Sight) Hides(from, to rules.Point) bool {
	if s.Open() {
		return false
	}
	walls, err := s.walls() // walls that it refuses make no battle either
	return err == nil && walls.Hides(from, to)
}

// Farthest returns the last point that is seen along a way, short of the first wall and within some ground.
// It may fall short of that point by the tolerance, which must be 1 or more.
func (s Sight) Farthest(from rules.Point, way rules.Vector, ground rules.Box, tolerance int64) rules.Point {
	length := max(way.Length(), 1)
	along := func(distance int64) (at rules.Point, seen bool) {
		exact := from.Vector().Plus(rules.Vector{X: way.X * distance / length, Y: way.Y * distance / length})
		at = ground.Nearest(exact)
		return at, at.Vector() == exact && !s.Hides(from, at)
	}
	if end, seen := along(length); seen {
		return end
	}
	farthest := from
	for near, far := int64(0), length; far-near > tolerance; {
		middle := (near + far) / 2
		if at, seen := along(middle); seen {
			near, farthest = middle, at
		} else {
			far = middle
		}
	}
	return farthest
}

// mostCorners bounds the work for one way through a maze.
const mostCorners = 48

// AppendCorners appends the corners that a tank rounds on its way from one place to another.
// It leaves out the rest of a way that has very many.
func (s Sight) AppendCorners(corners []rules.Point, from, to rules.Point) []rules.Point {
	if s.Open() {
		return corners
	}
	walls, err := s.walls()
	if err != nil {
		return corners
	}
	for range mostCorners {
		next := walls.Route(from, from, to)
		if next.Last {
			break
		}
		corners = append(corners, next.At)
		from = next.At
	}
	return corners
}
