package opponent

import "metalrain/internal/sim/rules"

// keepAway is for a squad that has met a stronger foe. It goes round if it can, and otherwise waits out of harm's way.
func (t *turn) keepAway(s, foe *squad, g *goal, underFire bool) {
	hidden := t.hides(foe, s.at)
	inDanger := underFire || t.threatens(foe, s.at, s.radius/2) && (!hidden || foe.moving)
	switch {
	case t.leadsPast(s, foe, g):
		t.march(s, g)
	case !inDanger && t.findFlank(s, g):
		t.march(s, g)
	case !inDanger:
		t.wait(s)
	case !hidden && t.usesCover && foe.longest > s.longest && !foe.moving && t.takeCover(s, foe):
	default:
		t.retreat(s, foe)
	}
}

// leadsPast reports whether a squad's way to its goal takes it no nearer to a foe, or at least not into its fire.
func (t *turn) leadsPast(s, foe *squad, g *goal) bool {
	to := g.at
	if s.flanking {
		to = s.via
	}
	if t.threatens(foe, to, g.radius) {
		return false
	}
	next := t.walls.Route(s.at, s.at, to).At
	return s.at.To(next).Dot(s.at.To(foe.at)) <= 0 || t.isSafe(s.at, to, t.foes)
}

// takeCover sends a squad behind a wall nearby, and reports whether it found one.
func (t *turn) takeCover(s, foe *squad) bool {
	for steps := int64(2); steps <= 4; steps++ {
		for _, direction := range compass {
			spot := t.standable(offset(s.at, direction, steps*t.spacing(), 0))
			noNearer := distance(spot, foe.at) >= distance(s.at, foe.at)-t.spacing()
			if noNearer && t.hides(foe, spot) && t.walls.Clear(s.at, spot) {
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
	t.formUp(s, refuge, foe.at, hurry)
}
