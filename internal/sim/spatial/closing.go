package spatial

import (
	"math"

	"metalrain/internal/sim/rules"
)

// CloseIn sends a tank toward the nearest enemy.
func (s *Scanner) CloseIn(m *rules.Motion, army rules.Army, from rules.Point) {
	if s.index.terrain != nil {
		s.closeInAmongWalls(m, army, from)
	} else if enemy, found := s.nearestEnemy(m, army, from); found {
		m.CloseIn(enemy)
	}
}

func (s *Scanner) nearestEnemy(m *rules.Motion, army rules.Army, from rules.Point) (at rules.Point, found bool) {
	if at, found = s.nearestTo(from, army.Enemy(), s.guessReach(m, from)); found {
		s.lastCloser, s.lastGoal = from, at
	}
	return at, found
}

// guessReach guesses how far away a tank's nearest enemy is. Any guess gives the same answer, and a good one takes one
// search. The enemy that the tank was closing in on has not gone far. Failing that, the last tank to ask often stands
// next to this one.
func (s *Scanner) guessReach(m *rules.Motion, from rules.Point) int64 {
	r := s.index.rules
	nearby := 2 * r.Sight()
	switch {
	case m.Errand == rules.Closing:
		return from.To(m.Goal).Length() + r.TankRadius
	case longerAxis(from.To(s.lastCloser)) < nearby:
		return from.To(s.lastGoal).Length() + 1
	}
	return nearby
}

// nearestTo returns where an army's nearest tank stands. It tries the grid ever farther, and then the tree.
func (s *Scanner) nearestTo(from rules.Point, army rules.Army, reach int64) (at rules.Point, found bool) {
	radius := s.index.rules.TankRadius
	for ; reach <= gridRadii*radius; reach += reach/2 + radius {
		if at, found = s.nearestInGrid(army, from, reach); found {
			return at, true
		}
	}
	if tank := s.NearestOf(army, from, math.MaxInt64); tank != NoSlot {
		return s.index.Position(tank), true
	}
	return at, false
}

// nearestInGrid returns where an army's nearest tank stands, the lower id first on a tie, if it is nearer than reach.
func (p *Probe) nearestInGrid(army rules.Army, from rules.Point, reach int64) (at rules.Point, found bool) {
	tanks, c := &p.index.grids[army], &p.catch
	window := disc(from, reach)
	c.Clear()
	tanks.Gather(c, boxAround(from.Vector(), from.Vector(), reach), &window)

	id := func(i int) rules.ID { return tanks.Names(c.Places[i]).ID }
	nearest, least := -1, reach*reach
	for i := range c.Len() {
		square := from.To(c.At(i)).Square()
		if square < least || square == least && nearest >= 0 && id(i) < id(nearest) {
			nearest, least = i, square
		}
	}
	if nearest < 0 {
		return at, false
	}
	return c.At(nearest), true
}
