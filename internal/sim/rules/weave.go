package rules

// weave returns the step that a tank takes by itself toward its goal. Whatever part of the straight step would run
// into a neighbour is turned aside, round that neighbour.
func (r *Rules) weave(self *Body, m *Motion, pace int64, near []Body, walls Berths) Vector {
	way := self.At.To(m.Goal)
	ahead := way.Within(pace)
	heldUp := m.heldUp(way.Length())
	step := ahead
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		// One that is about to set off in the same direction is no obstacle, or a tight formation would break up.
		if toward.Dot(ahead) <= 0 || other.headsAlong(way) && other.velocity() == (Vector{}) {
			continue
		}
		if len(r.Walls) > 0 && r.inOneQueue(self, other) {
			continue
		}
		// It may use an eighth of the gap in a beat, so it begins to turn well before the two touch.
		distance := toward.Length()
		allowed := max(0, distance-2*r.TankRadius)/8 + other.velocity().Dot(toward)/distance
		excess := ahead.Dot(toward)/distance - max(0, allowed)
		if excess <= 0 {
			continue
		}
		brake := excess
		if m.Errand.travels() && other.errand.makesWay() {
			brake /= 2 // it presses on, and the other makes way
		}
		step = step.Minus(toward.scaled(brake, distance))
		if 2*way.Dot(toward) <= toward.Square() {
			continue // the goal is on this side of the neighbour
		}
		turn := toward.left().scaled(2*excess*passingSide(self, m, other, pace), distance)
		if other.errand.makesWay() && walls.bar(self.At, r.radiusAlong(ahead.Plus(turn))) {
			continue // there is no room to go round, so it pushes the other along
		}
		step = step.Plus(turn)
		if other.errand.travels() && (heldUp || !other.headsAlong(way)) {
			// Traffic that meets or jams keeps right, so that two crowds shear past each other instead of locking.
			step = step.Minus(ahead.left().scaled(3*excess, 4*pace))
		}
	}
	if len(r.Walls) > 0 {
		return r.queue(self, m, step.Within(pace), near, walls)
	}
	return step.Within(pace)
}

// passingSide returns 1 if a tank passes to the left of another, and -1 if to the right. Both turn round each other
// the short way from how they stand to how their goals lie. They work out the same answer, and it stays the same as
// they go, so neither dithers. A tank that overtakes a much slower one, or has the same goal, simply passes on
// the side on which its goal lies.
func passingSide(self *Body, m *Motion, other *Body, pace int64) int64 {
	way := self.At.To(m.Goal)
	passing := other.goal.To(m.Goal)
	overtakes := other.headsAlong(way) && 4*other.velocity().Square() < pace*pace
	if overtakes || other.goal == m.Goal {
		passing = way
	}
	if self.At.To(other.At).Cross(passing) > 0 {
		return 1
	}
	return -1
}
