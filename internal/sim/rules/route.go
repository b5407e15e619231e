package rules

// Waypoint is where a tank heads next on its way round the walls. Package terrain finds it.
type Waypoint struct {
	At   Point
	Last bool // it is the end of the route, and not a corner on the way
	Left bool // the route turns left there, and not right

	Length int64 // of the whole route from the tank, roughly
}

// errand returns the one of three errands that leads to the waypoint.
func (w Waypoint) errand(last, left, right Errand) Errand {
	switch {
	case w.Last:
		return last
	case w.Left:
		return left
	}
	return right
}

// Follow points a tank that Obeys at the next waypoint on its way to a destination.
func (r *Rules) Follow(m *Motion, h *Headway, at Point, next Waypoint, destination Point) {
	wasStuck := h.Beats == stuckBeats
	switch stuck := h.note(next.Length, r.TankRadius); {
	case stuck:
		m.stopWaiting()
		m.Goal = next.At
		m.force()
	case wasStuck:
		m.slacken()
	case r.keepsCorner(m, at, next):
		return
	}
	if m.Goal != next.At { // it stays as early or late as it was, or being jostled between two goals would reset that
		longer := at.To(next.At).Length() - at.To(m.Goal).Length()
		m.Goal, m.Leash = next.At, int32(min(int64(m.Leash)+longer, farAway))
	}
	if m.Errand != Waiting {
		m.Errand = next.errand(Ordered, PassingLeft, PassingRight)
	}
	m.Camp = 0
	if m.Errand != Ordered {
		m.Camp = r.campAt(destination)
	}
}

// Skirt points an advancing tank at the next waypoint on its way to the enemy.
func (r *Rules) Skirt(m *Motion, at Point, next Waypoint) {
	if !r.keepsCorner(m, at, next) {
		m.Errand, m.Goal = next.errand(Closing, SkirtingLeft, SkirtingRight), next.At
	}
}

// AtCorner reports whether a skirting tank is so near its corner that it must look for the next in every beat.
func (r *Rules) AtCorner(m *Motion, at Point) bool { return m.Errand.skirts() && r.Overlap(at, m.Goal) }

// keepsCorner reports whether a tank goes on rounding its corner, though it can just see past it. It does until the way
// on lies 37 degrees outside the corner, or the tanks that have gone wide would all graze the corner after all.
func (r *Rules) keepsCorner(m *Motion, at Point, next Waypoint) bool {
	corner, onward := at.To(m.Goal), at.To(next.At)
	if !m.Errand.rounds() || r.tooShort(corner) || onward.Square() <= corner.Square() {
		return false
	}
	outside := m.Errand.outward(corner).Dot(onward)
	return outside >= 0 && 4*outside < 3*corner.Dot(onward)
}

// outward returns a way turned by a right angle, away from the wall whose corner the tank is rounding.
func (e Errand) outward(way Vector) Vector {
	if e == PassingLeft || e == SkirtingLeft {
		return Vector{}.Minus(way.left())
	}
	return way.left()
}
