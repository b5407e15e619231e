package rules

// This file is the steering with which replays of format 1 were recorded, and nothing else reaches it.
// It strands tanks whose paths cross, and must go on doing so: any change to what it computes breaks those replays.
// To it, a Holding tank is one whose order has ended, Leash is the nearest that an order has come to its goal,
// and Late is its patience: the beats that it may go on without coming nearer.

const (
	patienceBeats = 3 * BeatsPerSecond
	campRadii     = 24 // how far round its goal a crowd gathers
)

func (r *Rules) driveFormat1(self *Body, m *Motion, pace int64, near []Body) (to Point, underWay bool) {
	var own Vector
	if m.Errand >= Ordered && pace > 0 {
		own = r.steerFormat1(self, m, min(pace, r.TankRadius), near)
	}
	to = r.move(self, m, own.Plus(r.separationFormat1(self, near)).Plus(m.takePush(r.TankRadius)), nil)
	return to, own != Vector{} && to != self.At
}

func (r *Rules) steerFormat1(self *Body, m *Motion, pace int64, near []Body) Vector {
	way := self.At.To(m.Goal)
	distance := way.Length()
	if !m.persistsFormat1(distance, pace) {
		m.arriveFormat1()
		return Vector{}
	}
	pace = min(pace, distance)
	ahead := way.scaled(pace, distance)
	wary := m.Errand == Closing
	obstacle := r.obstacle(self, ahead, near, nil, wary)
	if obstacle == nil {
		return ahead
	}
	toward := self.At.To(obstacle.At)
	if r.Overlap(obstacle.At, m.Goal) && (wary || obstacle.velocity() == Vector{}) {
		m.arriveFormat1()
		edge := min(pace, (toward.Length()-2*r.TankRadius)/2-1)
		if wary && edge > 0 && r.obstacle(self, toward.Scaled(edge), near, obstacle, wary) == nil {
			return toward.Scaled(edge)
		}
		return Vector{}
	}
	aside := sidestep(toward, way, pace)
	if r.obstacle(self, aside, near, obstacle, wary) == nil {
		return aside
	}
	if wary {
		return Vector{}
	}
	camp := obstacle.At
	if obstacle.errand == Holding {
		camp = obstacle.goal
	}
	if camp == m.Goal && distance < campRadii*r.TankRadius {
		m.arriveFormat1()
		return Vector{}
	}
	for _, nudge := range [...]Vector{ahead.Plus(aside).scaled(1, 2), aside.scaled(1, 2)} {
		if r.givesFormat1(self, nudge, near) {
			return nudge
		}
	}
	return Vector{}
}

// persistsFormat1 reports whether the errand goes on. An order that gets nowhere ends.
func (m *Motion) persistsFormat1(distance, pace int64) bool {
	switch {
	case m.Errand != Ordered:
	case distance+pace <= int64(m.Leash):
		m.Leash, m.Late = int32(distance), patienceBeats
	case m.Late == 0:
		return false
	default:
		m.Late--
	}
	return distance > 0
}

func (m *Motion) arriveFormat1() {
	if m.Errand == Ordered {
		m.Errand, m.Leash, m.Late = Holding, 0, 0
	} else {
		m.Halt()
	}
}

// givesFormat1 reports whether a tank may press on with a step: nobody ahead of it is hard pressed already.
func (r *Rules) givesFormat1(self *Body, step Vector, near []Body) bool {
	tight := 2*r.TankRadius - r.TankRadius/2
	for i := range near {
		if toward := self.At.To(near[i].At); toward.Dot(step) > 0 && toward.Square() < tight*tight {
			return false
		}
	}
	return true
}

func (r *Rules) separationFormat1(self *Body, near []Body) Vector {
	var sum Vector
	var shoves int64
	for i := range near {
		if other := &near[i]; r.Overlap(self.At, other.At) {
			sum = sum.Plus(r.shove(self, other, other.mass(), self.mass()+other.mass()))
			shoves++
		}
	}
	return sum.scaled(4, shoves+3)
}
