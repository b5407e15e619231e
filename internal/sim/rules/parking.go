package rules

// Camp names a goal that was found taken, so that the tanks sent there later can gather round without each driving
// in to look. A tank has no room for a second point, so it is only a square of a quarter radius, in a pattern that
// repeats after 255 squares: a byte for each axis, from 1 on. 0 is none.
type Camp uint16

const campSquares = 255

func (r *Rules) campAt(goal Point) Camp {
	square := func(coordinate int32) Camp {
		return Camp((int64(coordinate)+FieldLimit)/(r.TankRadius/4)%campSquares + 1)
	}
	return square(goal.X)<<8 | square(goal.Y)
}

// isNear reports whether two camps are at most three radii apart along both axes.
func (c Camp) isNear(other Camp) bool {
	near := func(a, b uint8) bool {
		apart := int(max(a, b) - min(a, b))
		return min(apart, campSquares-apart) <= 3*4
	}
	return near(uint8(c>>8), uint8(other>>8)) && near(uint8(c), uint8(other))
}

const (
	parkingRadii = 128 // how far a parking tank heads in one direction
	crushRadii   = 16  // how far round its goal a tank takes those that leave for a sign that there is no room
)

// joinsCamp reports whether an ordered tank has come up against the crowd round its goal. It first presses on until it
// is held up, or tanks that come in a column would stop in a column.
//
// Many tanks may also be sent to goals that differ, but lie too close together. Then a tank joins when it is late,
// near its goal, and meets another that has given up a goal near that one and is leaving.
func (r *Rules) joinsCamp(self *Body, m *Motion, pace int64, near []Body) bool {
	way := self.At.To(m.Goal)
	distance := way.Length()
	if !m.heldUp(distance) {
		return false
	}
	camp := r.campAt(m.Goal)
	ahead := way.Within(pace)
	inCrush := m.Late > 0 && distance < crushRadii*r.TankRadius
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		if other.camp == camp && !other.errand.Obeys() && toward.Dot(way) > 0 && r.tooShort(toward.Minus(ahead)) {
			return true
		}
		if inCrush && other.errand == Parking && camp.isNear(other.camp) && !other.headsAlong(way) {
			return true
		}
	}
	return false
}

// park makes a tank give up its goal, and set off to find room.
func (r *Rules) park(self *Body, m *Motion) {
	if m.Camp == 0 {
		m.Camp = r.campAt(m.Goal)
	}
	way := r.wayOut(self, m.Goal).Scaled(parkingRadii * r.TankRadius)
	m.Errand, m.Goal = Parking, r.Arena().Nearest(self.At.Vector().Plus(way))
	m.slacken()
}

// wayOut returns the direction in which a tank leaves a goal. It is more sideways than back, which keeps the tank out
// of the way of those that follow and makes the crowd round. Its id chooses the side, unless the arena ends there.
func (r *Rules) wayOut(self *Body, goal Point) Vector {
	back := goal.To(self.At)
	if back == (Vector{}) {
		return anyWayInward(self)
	}
	aside := back.left().scaled(int64(self.ID%2)*4-2, 1)
	for _, way := range [...]Vector{back.Plus(aside), back.Minus(aside)} {
		if end := self.At.Vector().Plus(way); r.Arena().Nearest(end).Vector() == end {
			return way
		}
	}
	return back
}

// anyWayInward returns a direction by chance, on each axis toward the middle of the arena, which is the origin.
// One that led outward could keep a tank in a full corner for ever.
func anyWayInward(self *Body) Vector {
	chance := Hash(int64(ParkingStream), int64(self.ID), int64(self.At.X), int64(self.At.Y))
	way := Vector{int64(chance%16) + 4, int64(chance/16%16) + 4}
	if self.At.X > 0 {
		way.X = -way.X
	}
	if self.At.Y > 0 {
		way.Y = -way.Y
	}
	return way
}

// reviewParking stops a parking tank where there is room, and turns it where its way has ended without any.
func (r *Rules) reviewParking(self *Body, m *Motion, near []Body) {
	switch {
	case r.hasRoom(self, m, near):
		m.hold(self.At)
	case r.withinRadius(self.At, m.Goal):
		m.Goal = self.At
		r.park(self, m)
	}
}

// hasRoom reports whether a parking tank can stay where it is: on nobody's place, and not on a parking tank behind it.
func (r *Rules) hasRoom(self *Body, m *Motion, near []Body) bool {
	way := self.At.To(m.Goal)
	for i := range near {
		other := &near[i]
		if other.errand.stands() && r.Overlap(self.At, other.goal) {
			return false
		}
		if toward := self.At.To(other.At); other.errand == Parking && r.tooShort(toward) && toward.Dot(way) < 0 {
			return false
		}
	}
	return true
}
