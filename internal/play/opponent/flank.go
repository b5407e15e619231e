package opponent

import "metalrain/internal/sim/rules"

// flankSearches is about how many squads look for a way round in one turn, since each search follows many routes.
const flankSearches = 3

// findFlank looks to both sides for a way to the goal that passes no enemy but those at the goal itself.
// Among walls, that is a way through another door. It reports whether it found one, which the squad then follows.
func (t *turn) findFlank(s *squad, g *goal) bool {
	if !t.flanks || s.flanking || g.index < firstPoint || g.sent.odds(g.threat) < t.wantedOdds() {
		return false
	}
	if t.roll(int64(len(t.squads)), flankChoice, int64(t.now)<<32|int64(s.tanks[0].ID)) >= flankSearches {
		return false
	}
	guards := those(t.foes, func(foe *squad) bool { return distance(foe.at, g.at) > g.radius+2*t.spacing() })
	if t.isSafe(s.at, g.at, guards) {
		return false // it is the goal's own defenders that hold it up
	}
	toGoal := s.at.To(g.at)
	for _, steps := range []int64{6, -6, 12, -12, 18, -18} {
		for _, ahead := range []int64{0, toGoal.Length() / 2} {
			via := t.standable(offset(s.at, toGoal, ahead, steps*t.spacing()))
			if t.isSafe(s.at, via, t.foes) && t.isSafe(via, g.at, guards) {
				s.flanking, s.via = true, via
				return true
			}
		}
	}
	return false
}

// isSafe reports whether the route between two places keeps out of some squads' fire.
// One with very many corners counts as unsafe.
func (t *turn) isSafe(from, to rules.Point, foes []*squad) bool {
	const mostCorners = 12
	for range mostCorners {
		next := t.walls.Route(from, from, to)
		for _, foe := range foes {
			passing := nearestOnLine(from, next.At, foe.at)
			if distance(passing, foe.at) <= foe.longest+foe.radius/2 && !t.hides(foe, passing) {
				return false
			}
		}
		if next.Last {
			return true
		}
		from = next.At
	}
	return false
}

// nearestOnLine returns the point between two others that is nearest to a third.
func nearestOnLine(from, to, at rules.Point) rules.Point {
	line := from.To(to)
	length := max(1, line.Length())
	along := min(max(0, line.Dot(from.To(at))/length), length)
	return rules.NoBox.With(from).With(to).Nearest(offset(from, line, along, 0))
}
