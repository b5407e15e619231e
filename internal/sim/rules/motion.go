package rules

// Tanks move only on beats, ten times a second. In between, the field holds still,
// and all that is known about it stays true.
const (
	BeatTicks      = 6
	BeatsPerSecond = TicksPerSecond / BeatTicks
)

// IsBeat reports whether tanks move in this tick.
func (t Tick) IsBeat() bool { return t%BeatTicks == 0 }

// NextBeat returns the first beat after this tick.
func (t Tick) NextBeat() Tick { return t - t%BeatTicks + BeatTicks }

// Errand is why a tank is driving.
type Errand uint8

// The errands.
const (
	Idle    Errand = iota // it has no reason to drive, and its place is where it stands
	Holding               // its goal is its place, to which it goes back when it is shoved
	Ordered               // a commander has sent it to its goal
	Closing               // it is closing in on the nearest enemy
	Parking               // its goal was taken, and it heads away until it finds room to stand

	// Among walls, a tank's goal may be the next corner of its route, at which it will turn left or right.
	PassingLeft // it would otherwise be Ordered
	PassingRight
	SkirtingLeft // it would otherwise be Closing
	SkirtingRight
	Waiting // it is under orders, but lets oncoming traffic through a door first
)

// stands reports whether a tank on this errand has a place, which others must leave to it.
func (e Errand) stands() bool { return e <= Holding }

// travels reports whether a tank on this errand has the right of way over those that stand.
func (e Errand) travels() bool { return e == Ordered || e == Parking || e.passes() }

// makesWay reports whether a tank on this errand leaves the right of way to those that travel.
func (e Errand) makesWay() bool { return e.stands() || e == Waiting }

// Obeys reports whether a tank on this errand is still on its way to where it was ordered.
func (e Errand) Obeys() bool { return e == Ordered || e.passes() || e == Waiting }

// closes reports whether a tank on this errand is on its way to the enemy.
func (e Errand) closes() bool { return e == Closing || e.skirts() }

// rounds reports whether a tank on this errand heads for a corner.
func (e Errand) rounds() bool { return e.passes() || e.skirts() }

func (e Errand) passes() bool { return e == PassingLeft || e == PassingRight }
func (e Errand) skirts() bool { return e == SkirtingLeft || e == SkirtingRight }

// Motion is what a tank remembers about moving. The zero Motion stands still.
type Motion struct {
	Goal     Point
	Velocity Point  // the step that it last planned, which it takes on the beat
	Push     Vector // how much farther it will be knocked back
	Leash    int32  // how far from its goal it may be after the next beat; see leash.go
	Camp     Camp   // the goal that it found taken, if any
	Late     uint8  // by how many beats it has fallen behind its leash
	Errand   Errand
}

const (
	// headingBeats is how often a closing tank looks for the nearest enemy again.
	headingBeats = BeatsPerSecond
	farAway      = 4 * FieldLimit
)

// Order sends the tank to a point.
func (m *Motion) Order(to Point) {
	*m = Motion{Errand: Ordered, Goal: to, Leash: farAway, Velocity: m.Velocity, Push: m.Push}
}

// CloseIn sends the tank toward an enemy.
func (m *Motion) CloseIn(enemy Point) { m.Errand, m.Goal = Closing, enemy }

// Halt ends the tank's errand.
func (m *Motion) Halt() { *m = Motion{Velocity: m.Velocity, Push: m.Push} }

// Advance is an advancing tank's choice before a beat.
// It reports whether the tank must now CloseIn on the nearest enemy.
func (r *Rules) Advance(m *Motion, id ID, kind *Kind, at Point, hasTarget bool, now Tick) bool {
	switch {
	case m.Errand.Obeys() || kind.Pace == 0:
		return false
	case hasTarget:
		m.Halt()
		return false
	}
	return !m.Errand.closes() || (int32(id)+int32(now/BeatTicks))%headingBeats == 0 || r.AtCorner(m, at)
}

// takePush returns this beat's part of a knockback.
func (m *Motion) takePush(most int64) Vector {
	if m.Push == (Vector{}) {
		return Vector{}
	}
	whole := Vector{min(max(m.Push.X, -farAway), farAway), min(max(m.Push.Y, -farAway), farAway)}
	part := whole.Within(most)
	m.Push = whole.Minus(part)
	return part
}

// Between returns where to draw a tank after tick now: it glides, a beat late, to where it stands.
func (m *Motion) Between(at Point, now Tick) Point {
	toCome := int32(now.NextBeat() - 1 - now)
	return Point{at.X - m.Velocity.X*toCome/BeatTicks, at.Y - m.Velocity.Y*toCome/BeatTicks}
}
