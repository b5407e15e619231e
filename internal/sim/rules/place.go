package rules

// Every tank that stands has a place, and no two places overlap, which is why a crowd comes to rest.
// This file says how a tank gets its place, and parking.go what it does when that is taken.

// wake makes an idle tank that is being shoved remember its place, unless that is another's.
func (r *Rules) wake(self *Body, m *Motion, near []Body) {
	m.hold(self.At)
	for i := range near {
		if other := &near[i]; other.errand == Holding && r.Overlap(other.goal, self.At) {
			r.park(self, m)
			return
		}
	}
}

func (m *Motion) hold(place Point) {
	m.Errand, m.Goal = Holding, place
	m.slacken()
}

// reviewGoal changes a tank's errand when it has reached its goal, or finds that it can't have it.
func (r *Rules) reviewGoal(self *Body, m *Motion, pace int64, pressed bool, near []Body) {
	// In a crush the last bit of the way must wait, and a holding tank is patient where an ordered one is not.
	arrived := self.At == m.Goal || pressed && r.withinRadius(self.At, m.Goal)
	switch {
	case m.Errand == Holding && r.losesPlace(self, near):
		r.park(self, m)
	case m.Errand.passes() && r.joinsCampOnTheWay(self, m, near):
		r.park(self, m)
	case m.Errand != Ordered:
	case r.goalIsTaken(self, m, pace, near) || r.joinsCamp(self, m, pace, near):
		r.park(self, m)
	case arrived:
		m.hold(m.Goal)
	}
	if m.Errand == Parking {
		r.reviewParking(self, m, near)
	}
}

func (r *Rules) withinRadius(a, b Point) bool { return a.To(b).Square() < r.TankRadius*r.TankRadius }

// goalIsTaken reports whether another's place overlaps a tank's goal, and the tank has come as near as it can.
func (r *Rules) goalIsTaken(self *Body, m *Motion, pace int64, near []Body) bool {
	way := self.At.To(m.Goal)
	if way.Length() > 2*r.TankRadius+pace {
		return false
	}
	for i := range near {
		other := &near[i]
		if !other.errand.stands() || !r.Overlap(other.goal, m.Goal) {
			continue
		}
		if r.withinRadius(self.At, m.Goal) || r.tooShort(self.At.To(other.goal).Minus(way.Within(pace))) {
			return true
		}
	}
	return false
}

// losesPlace reports whether a holding tank's place overlaps that of one with a better claim.
// A tank that has parked has the worse claim, and otherwise the higher id has.
func (r *Rules) losesPlace(self *Body, near []Body) bool {
	parked := self.camp != 0
	for i := range near {
		other := &near[i]
		if other.errand != Holding || !r.Overlap(other.goal, self.goal) {
			continue
		}
		otherParked := other.camp != 0
		if parked && !otherParked || parked == otherParked && self.ID > other.ID {
			return true
		}
	}
	return false
}
