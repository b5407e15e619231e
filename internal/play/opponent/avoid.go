package opponent

import "metalrain/internal/sim/rules"

// keepAway is for a squad that has met a stronger foe. It goes round if it can, and otherwise waits out of harm's way.
func (t *turn) keepAway(s, foe *squad, g *goal, underFire bool) {
	hidden := t.walls.Hides(s.at, foe.at)
	inDanger := underFire || t.threatens(foe, s.at, s.radius/2)
	switch {
	case t.leadsAway(s, foe, g):
		t.march(s, g)
	case !inDanger && t.flanks && !s.flanking && t.findFlank(s, g):
		t.march(s, g)
	case !inDanger:
		t.wait(s)
	case !hidden && t.usesCover && foe.longest > s.longest && foe.standsStill() && t.takeCover(s, foe):
	default:
		t.retreat(s, foe)
	}
}

// leadsAway reports whether a squad's way to its goal takes it no nearer to a foe.
func (t *turn) leadsAway(s, foe *squad, g *goal) bool {
	to := g.at
	if s.flanking {
		to = s.via
	}
	if t.threatens(foe, to, g.radius) {
		return false
	}
	next := t.walls.Route(s.at, s.at, to).At
	return s.at.To(next).Dot(s.at.To(foe.at)) <= 0
}

func (s *squad) standsStill() bool {
	moving := 0
	for _, tank := range s.tanks {
		if tank.Motion.Velocity != (rules.Point{}) {
			moving++
		}
	}
	return 2*moving < len(s.tanks)
}

// takeCover sends a squad behind a wall nearby, and reports whether it found one.
func (t *turn) takeCover(s, foe *squad) bool {
	for steps := int64(2); steps <= 4; steps++ {
		for _, direction := range compass {
			spot := t.standable(offset(s.at, direction, steps*t.spacing(), 0))
			noNearer := distance(spot, foe.at) >= distance(s.at, foe.at)-t.spacing()
			if noNearer && t.walls.Hides(spot, foe.at) && t.walls.Clear(s.at, spot) {
				t.huddle(s, spot)
				return true
			}
		}
	}
	return false
}

// retreat sends a squad home or to another point, whichever it has the best head start to. With none, it fights.
func (t *turn) retreat(s, foe *squad) {
	refuges := []rules.Point{t.home}
	for _, g := range t.goals[firstPoint:] {
		if g.threat.tanks == 0 {
			refuges = append(refuges, g.at)
		}
	}
	refuges = those(refuges, func(refuge rules.Point) bool { return distance(s.at, refuge) > 3*t.spacing() })
	lag := func(refuge rules.Point) int64 { return distance(s.at, refuge) - distance(foe.at, refuge) }
	refuge := least(refuges, lag)
	if len(refuges) == 0 || lag(refuge) >= 0 {
		s.fighting = true
		t.fight(s.tanks, tanksOf([]*squad{foe}))
		return
	}
	t.formUp(s, refuge, foe.at, 0)
}

// findFlank looks to both sides for a way to the goal that passes no enemy but those at the goal itself.
// Among walls, that is a way through another door. It reports whether it found one, which the squad then follows.
func (t *turn) findFlank(s *squad, g *goal) bool {
	if g.index == quarry || g.sent.odds(g.threat) < t.wantedOdds() {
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
// A route that the turn has no time left to follow counts as unsafe.
func (t *turn) isSafe(from, to rules.Point, foes []*squad) bool {
	const mostCorners = 12
	if t.routesLeft <= 0 {
		return false
	}
	t.routesLeft--
	for range mostCorners {
		next := t.walls.Route(from, from, to)
		for _, foe := range foes {
			passing := nearestOnLine(from, next.At, foe.at)
			if distance(passing, foe.at) <= foe.longest+foe.radius/2 && !t.walls.Hides(passing, foe.at) {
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
