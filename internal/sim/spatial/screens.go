package spatial

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// screens are the last few walls that have hidden a tank from the eye in this search. One wall mostly hides many, so
// they are tried before the tree of walls, and they let the search drop whole boxes of tanks.
type screens struct {
	walls [8]rules.Box
	count int // that have been met; the oldest is overwritten
	last  int // the one that hid the last point
}

func (s *screens) all() []rules.Box { return s.walls[:min(s.count, len(s.walls))] }

// hide reports whether one of the screens hides a point.
func (s *screens) hide(eye, at rules.Point) bool {
	line := rules.NewLine(eye, at.Vector())
	s.last = slices.IndexFunc(s.all(), line.Touches)
	return s.last >= 0
}

// hideAll reports whether one of the screens hides a whole box.
func (s *screens) hideAll(eye rules.Point, box rules.Box) bool {
	return s.count > 0 && s.hideCorners(eye, box)
}

// hideCorners is enough for that, since a wall's shadow has no dents.
func (s *screens) hideCorners(eye rules.Point, box rules.Box) bool {
	low, high := box.Min.Vector(), box.Max.Vector()
	lines := [...]rules.Line{
		rules.NewLine(eye, low), rules.NewLine(eye, high),
		rules.NewLine(eye, rules.Vector{X: low.X, Y: high.Y}), rules.NewLine(eye, rules.Vector{X: high.X, Y: low.Y}),
	}
	for _, wall := range s.all() {
		if lines[0].Touches(wall) && lines[1].Touches(wall) && lines[2].Touches(wall) && lines[3].Touches(wall) {
			return true
		}
	}
	return false
}

// walledOff reports whether a wall hides a point from the eye.
func (s *Scanner) walledOff(at rules.Point) bool { return s.index.terrain != nil && s.findsScreen(at) }

func (s *Scanner) findsScreen(at rules.Point) bool {
	if s.screens.hide(s.eye, at) {
		return true
	}
	wall, found := s.index.terrain.Screen(s.eye, at)
	if found {
		s.screens.last = s.screens.count % len(s.screens.walls)
		s.screens.walls[s.screens.last] = wall
		s.screens.count++
	}
	return found
}
