package rules

// Body is a tank as its neighbours see it while they plan their steps, as it was before any had planned.
// All tanks drive from that one picture, so it doesn't matter who goes first.
type Body struct {
	At     Point
	goal   Point // where it stands, if it is idle or closing
	ID     ID
	camp   Camp
	errand Errand
	late   uint8
	// momentum is its velocity and its mass. They share a word so that a Body fits in half a cache line.
	momentum int64
}

// A mass is at most a million, and so is a radius, which no step exceeds by more than its rounding.
const (
	massBits = 20
	axisBits = 22
)

// NewBody returns a tank's Body.
func NewBody(id ID, kind *Kind, at Point, m *Motion) Body {
	goal := m.Goal
	if m.Errand == Idle || m.Errand == Closing {
		goal = at
	}
	velocity := int64(m.Velocity.X)<<axisBits | int64(m.Velocity.Y)&(1<<axisBits-1)
	return Body{at, goal, id, m.Camp, m.Errand, m.Late, velocity<<massBits | int64(kind.Mass)}
}

// Intention is what the neighbours can see of an advancing tank's choice. When it changes, so does the tank's Body.
type Intention struct {
	errand Errand
	corner Point
}

// Intention returns the tank's Intention.
func (m *Motion) Intention() Intention {
	if m.Errand.skirts() {
		return Intention{m.Errand, m.Goal}
	}
	return Intention{errand: m.Errand}
}

// velocity returns how far the tank moved in the last beat.
func (b *Body) velocity() Vector {
	return Vector{b.momentum >> (axisBits + massBits), b.momentum << axisBits >> (axisBits + massBits)}
}

// lateness returns by how many beats the tank has fallen behind its leash.
func (b *Body) lateness() int { return int(b.late) - b.beatsToWait() }

func (b *Body) mass() int64 { return b.momentum & (1<<massBits - 1) }

// headsAlong reports whether the tank travels to a goal that lies within a right angle of this direction from it.
func (b *Body) headsAlong(way Vector) bool { return b.errand.travels() && b.At.To(b.goal).Dot(way) > 0 }

// Sight is the distance within which tanks are neighbours.
func (r *Rules) Sight() int64 { return 3 * r.TankRadius }

// Overlap reports whether tanks at these two points would overlap.
func (r *Rules) Overlap(a, b Point) bool { return r.tooShort(a.To(b)) }

// tooShort reports whether tanks at the two ends of this way would overlap.
func (r *Rules) tooShort(way Vector) bool { return way.Square() < 4*r.TankRadius*r.TankRadius }
