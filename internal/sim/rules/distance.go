package rules

import "slices"

// queue returns what is left of a step once a tank keeps its distance from those to which it defers.
// One that would lose much of its way to a corner goes wide instead.
func (r *Rules) queue(self *Body, m *Motion, step Vector, near []Body, walls Berths) Vector {
	var room [12]limit // for all but a crush, so that this doesn't allocate
	limits := r.appendLimits(room[:0], self, step.Length()+1, near)
	straight := keepDistance(step, limits)
	if !m.Errand.rounds() || 4*straight.Dot(step) >= 3*step.Square() {
		return straight
	}
	for _, wide := range m.wideSteps(step) {
		if kept := keepDistance(wide, limits); 2*kept.Dot(wide) > wide.Square() && !walls.bar(self.At, kept) {
			return kept
		}
	}
	anyDrives := slices.ContainsFunc(limits, func(l limit) bool { return !l.stands })
	if m.Errand.skirts() && !anyDrives && len(walls) > 0 {
		return step // there is no way round a tank that stands in a door, and it may never move by itself
	}
	return straight
}

// wideSteps returns two steps that take a tank wide of its corner, at 45 and at 90 degrees to the one straight ahead.
// A crowd then sweeps round the corner with its whole depth, where it would otherwise trickle round in single file.
func (m *Motion) wideSteps(ahead Vector) [2]Vector {
	outward := m.Errand.outward(ahead)
	return [2]Vector{ahead.Plus(outward).scaled(7, 10), outward}
}

// limit is how far a step may take a tank toward one neighbour.
type limit struct {
	toward  Vector // the direction, with a length of 1<<directionBits
	allowed int64  // the gap between them, and what the neighbour drove away in the last beat
	id      ID
	stands  bool
}

// directionBits lets a shift stand for the division by a neighbour's distance.
const directionBits = 16

func (l *limit) approach(step Vector) int64 { return l.toward.Dot(step) >> directionBits }

// appendLimits leaves out the neighbours that a step of this length can't reach.
func (r *Rules) appendLimits(limits []limit, self *Body, length int64, near []Body) []limit {
	reach := 2*r.TankRadius + length
	for i := range near {
		other := &near[i]
		way := self.At.To(other.At)
		if way.Square() > reach*reach || way == (Vector{}) || !r.defersTo(self, other) {
			continue
		}
		distance := way.Length()
		l := limit{toward: way.scaled(1<<directionBits, distance), id: other.ID, stands: other.errand.stands()}
		l.allowed = max(0, distance-2*r.TankRadius+max(0, l.approach(other.velocity())))
		limits = append(limits, l)
	}
	return limits
}

// keepDistance bends a step round the neighbour whose limit it passes most, and then shortens it until it passes none.
func keepDistance(step Vector, limits []limit) Vector {
	var worst *limit
	var most int64
	for i := range limits {
		l := &limits[i]
		excess := l.approach(step) - l.allowed
		if excess > most || excess == most && worst != nil && l.id < worst.id {
			worst, most = l, excess
		}
	}
	if worst == nil {
		return step
	}
	step = step.Minus(worst.toward.scaled(most+1, 1<<directionBits))

	// The fraction of the step that is left is part/whole.
	var part, whole int64 = 1, 1
	for i := range limits {
		if approach := limits[i].approach(step); limits[i].allowed*whole < part*approach {
			part, whole = limits[i].allowed, approach
		}
	}
	return step.scaled(part, whole)
}
