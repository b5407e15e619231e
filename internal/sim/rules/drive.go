package rules

import "slices"

// Drive takes a tank through a beat, at a pace in thousandths of a unit. near lists its neighbours, and walls the
// berths within its WallSight, both in any order.
// It returns the tank's new position, and whether the tank has made way toward an enemy or on an order.
//
// separation.go parts tanks that overlap, and closing.go steers a tank toward the enemy. For any other tank, place.go
// says where it belongs, and journey.go takes it there. slide.go keeps it out of walls, and queue.go and door.go
// sort out the traffic between them.
func (r *Rules) Drive(self *Body, m *Motion, pace int64, near []Body, walls Berths) (to Point, underWay bool) {
	if r.Format1 {
		return r.driveFormat1(self, m, pace, near)
	}
	shove, pressed := r.separation(self, near)
	push := m.takePush(r.TankRadius)
	knocked := push != Vector{}
	pace = min(pace, r.TankRadius)

	switch atItsPlace := m.Errand == Idle || m.Errand == Holding && m.Goal == self.At; {
	case m.Errand.closes():
		own := r.closeIn(self, m, pace, near, walls)
		if m.Errand.skirts() && own == self.At.To(m.Goal) {
			shove = Vector{} // or the queue behind it could keep it just short of its corner for ever
		}
		to = r.move(self, m, own.Plus(shove).Plus(push), walls)
		return to, own != Vector{} && to != self.At
	case atItsPlace && !pressed && !knocked:
		m.Velocity, m.Leash, m.Late = Point{}, 0, 0 // with no slack, or a ripple could run round a block for ever
		return self.At, false
	case knocked && m.Errand.stands():
		m.Halt() // a knockback is meant to move it, so its place is wherever it lands
		return r.move(self, m, shove.Plus(push), walls), false
	case !knocked && !m.Errand.Obeys() && r.isInAlley(self, walls):
		return r.shuffleUp(self, m, shove, walls), false
	case knocked:
		m.stopWaiting()
		to = r.move(self, m, r.weave(self, m, pace, near, walls).Plus(shove).Plus(push), walls)
	case m.Errand == Idle:
		r.wake(self, m, near)
		to = r.move(self, m, r.keepClear(self, m, shove, 0, near, walls), walls)
	default:
		r.reviewGoal(self, m, pace, pressed, near)
		if len(r.Walls) > 0 {
			r.reviewAmongWalls(self, m, near, walls)
		}
		step := r.journey(self, m, pace, shove, near, walls)
		to = r.move(self, m, r.keepClear(self, m, step, m.Late, near, walls), walls)
	}
	return to, m.Errand.Obeys() && to != self.At
}

// move takes a step, and returns where it ends.
func (r *Rules) move(self *Body, m *Motion, step Vector, walls Berths) Point {
	to := r.endOf(self.At, m, step, walls)
	m.Velocity = Point{to.X - self.At.X, to.Y - self.At.Y}
	return to
}

// endOf returns where a step would end. None is longer than a radius, so tanks can't leap through each other.
func (r *Rules) endOf(from Point, m *Motion, step Vector, walls Berths) Point {
	to := r.Arena().Nearest(from.Vector().Plus(step.Within(r.TankRadius)))
	if len(walls) > 0 {
		return walls.slide(from, to, m)
	}
	return to
}

// StandFirm returns the neighbours that a tank heeds while it is told to hold its position: only those that stand too.
// Traffic neither shoves it nor makes it give way. It reorders near.
func StandFirm(near []Body) []Body {
	return slices.DeleteFunc(near, func(other Body) bool { return !other.errand.stands() })
}
