package rules

// Waypoint is where a tank heads next on its way round the walls. Package terrain finds it.
type Waypoint struct {
	At   Point
	Last bool // it is the end of the route, and not a corner on the way
}

// Follow points a tank that Obeys at the next waypoint on its way to a destination.
func (r *Rules) Follow(m *Motion, next Waypoint, destination Point) {
	if m.Goal != next.At {
		m.slacken() // the leash is tied to one leg at a time
	}
	m.Errand, m.Goal, m.Camp = Ordered, next.At, 0
	if !next.Last {
		m.Errand, m.Camp = Passing, r.campAt(destination)
	}
}

// Skirt points an advancing tank at the next waypoint on its way to the enemy.
func (m *Motion) Skirt(next Waypoint) {
	m.Errand, m.Goal = Skirting, next.At
	if next.Last {
		m.Errand = Closing
	}
}

// joinsCampOnTheWay reports whether a passing tank is held up by the crowd round its destination, which reaches round
// the corner.
func (r *Rules) joinsCampOnTheWay(self *Body, m *Motion, near []Body) bool {
	way := self.At.To(m.Goal)
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		if other.errand == Holding && other.camp == m.Camp && toward.Dot(way) > 0 && r.tooShort(toward) {
			return m.heldUp(way.Length())
		}
	}
	return false
}

// reviewWalledGoal changes the goal of a tank that has no route, if a wall is in its way.
// One that has been pushed round a corner from its place looks for another, and one that parks turns at the wall.
func (r *Rules) reviewWalledGoal(self *Body, m *Motion, near []Body, walls Berths) {
	ahead := self.At.To(m.Goal).Within(r.TankRadius / 4)
	if m.Errand.Obeys() || !walls.bar(self.At, self.At.Vector().Plus(ahead)) {
		return
	}
	if m.Errand == Holding {
		r.wake(self, m, near)
		return
	}
	chance := Hash(int64(ParkingStream), int64(self.ID), int64(m.Goal.X), int64(m.Goal.Y))
	way := Vector{int64(chance%32)*2 - 31, int64(chance/32%32)*2 - 31}
	m.Goal = r.Arena().Nearest(self.At.Vector().Plus(way.Scaled(parkingRadii * r.TankRadius)))
	m.slacken()
}
