package opponent

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// threatens reports whether a squad can fire on a disc of ground, or soon could.
func (t *turn) threatens(s *squad, at rules.Point, radius int64) bool {
	var soon int64
	if s.moving {
		soon = s.drives(2)
	}
	gap := distance(s.at, at) - radius - s.radius/2 - soon
	if gap > s.longest {
		return false
	}
	if !t.hides(s, at) {
		return true
	}
	roundTheCorner := 5*t.spacing() + soon
	return gap <= roundTheCorner && t.way(s.at, at)-radius <= roundTheCorner
}

// hides reports whether walls keep a squad's fire from a place.
func (t *turn) hides(s *squad, at rules.Point) bool { return !s.shells && t.walls.Hides(s.at, at) }

// aimsAt reports whether any of the squad's guns points at a tank of another squad.
func (s *squad) aimsAt(other *squad) bool { return slices.Contains(s.aims, other) }

// noteAims finds out at which of its own squads each of the enemy's is firing.
func (t *turn) noteAims() {
	squadOf := make(map[rules.ID]*squad, len(t.own))
	for _, s := range t.squads {
		for _, tank := range s.tanks {
			squadOf[tank.ID] = s
		}
	}
	for _, foe := range t.foes {
		for _, enemy := range foe.tanks {
			if s := squadOf[enemy.Target]; s != nil && !foe.aimsAt(s) {
				foe.aims = append(foe.aims, s)
			}
		}
	}
}
