package rules

// This file is what walls add to place.go and parking.go.

// reviewAmongWalls is what follows reviewGoal in a battle with walls. The berths are those near the tank, if any are.
func (r *Rules) reviewAmongWalls(self *Body, m *Motion, near []Body, walls Berths) {
	byWall := len(walls) > 0
	if byWall {
		r.stopInAlley(self, m, near, walls)
		r.reviewWalledGoal(self, m, near, walls)
	}
	if m.Errand.Obeys() {
		r.takeTurns(self, m, near, byWall)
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
// Beside a wall they also do so when they are late, since there may be no room to squeeze by.
func (r *Rules) reviewWalledGoal(self *Body, m *Motion, near []Body, walls Berths) {
	if m.Errand.Obeys() || !r.facesWall(self, m, walls) && m.Late == 0 {
		return
	}
	if m.Errand == Holding {
		r.wake(self, m, near)
		return
	}
	chance := Hash(int64(ParkingStream), int64(self.ID), int64(self.At.X), int64(self.At.Y))
	way := Vector{int64(chance%32)*2 - 31, int64(chance/32%32)*2 - 31}.Scaled(parkingRadii * r.TankRadius)
	for range 4 {
		m.Goal = r.Arena().Nearest(self.At.Vector().Plus(way))
		if !r.facesWall(self, m, walls) && !r.withinRadius(self.At, m.Goal) {
			break
		}
		way = way.left()
	}
	m.slacken()
}

func (r *Rules) facesWall(self *Body, m *Motion, walls Berths) bool {
	return walls.bar(self.At, self.At.To(m.Goal).Within(r.TankRadius/4))
}
