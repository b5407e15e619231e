package spatial

import (
	"math"

	"metalrain/internal/sim/rules"
)

// Strike is how a bullet's flight will end. It holds until its victim dies or the index regroups.
// Where tanks move, it also ends with a beat that brings the bullet Near an enemy.
type Strike struct {
	Victim Slot       // NoSlot if it hits nothing
	After  rules.Tick // how many ticks after the one in which it was fired
}

// Untraced is the Strike of a bullet that is yet to be traced.
var Untraced = Strike{Victim: -2}

// Stale reports whether a bullet must be traced again.
func (x *Index) Stale(s Strike) bool { return s.Victim != NoSlot && !x.Alive(s.Victim) }

// Shoot ends a new bullet's course at the first wall, and brings the gun's Strike up to date. While nobody moves, every
// shot at a target flies the same way. Where tanks move, the Strike stays Untraced, and the bullet is traced with all
// others in the flight phase.
func (x *Index) Shoot(strike *Strike, course *rules.Course, kind *rules.Kind, enemy rules.Army, target Slot) {
	if kind.Indirect {
		*strike = aloft(course)
		return
	}
	if x.terrain != nil {
		x.terrain.Shorten(course, x.substeps)
	}
	if !x.mobile && x.Stale(*strike) {
		*strike = x.traceStanding(course, enemy, course.Fired, target)
	}
}

// bulletReach is how near a tank must be to the straight line of a flight to be hit.
// It allows for the rounding of a bullet's position to whole thousandths, at both ends of the line.
func (x *Index) bulletReach() int64 { return x.rules.TankRadius + 4 }

// Flight is a bullet whose Strike is stale.
type Flight struct {
	Course *rules.Course
	Enemy  rules.Army
	Kind   rules.KindID // the shooter's
	Strike *Strike
}

// Trace brings the Strikes of some bullets up to date, from tick now on. It is quickest on a few dozen at a time.
// It may overwrite the list.
func (p *Probe) Trace(flights []Flight, now rules.Tick) {
	if p.index.rules.Uses.Shells {
		flights = p.index.traceShells(flights, now)
	}
	if p.index.mobile {
		p.traceMoving(flights, now)
		return
	}
	for _, f := range flights {
		if !p.index.confirm(f, now) {
			*f.Strike = p.index.traceStanding(f.Course, f.Enemy, now, f.Strike.Victim)
		}
	}
}

// traceStanding finds the first tank of the enemy army that a bullet hits from tick now on.
// hint, if it is a tank, is an enemy that stands or stood near the hit.
func (x *Index) traceStanding(course *rules.Course, enemy rules.Army, now rules.Tick, hint Slot) Strike {
	t := x.newTracer(course, now, course.Life)
	return t.search(enemy, hint)
}

// unhit returns the Strike of a bullet that hits nothing.
func unhit(course *rules.Course) Strike { return Strike{NoSlot, course.Life - 1} }

func longerAxis(v rules.Vector) int64 { return max(v.X, -v.X, v.Y, -v.Y) }

// tracer narrows down the substep in which a flight ends.
type tracer struct {
	index       *Index
	course      *rules.Course
	first, last int64
	victim      Slot
}

// newTracer returns a tracer for a flight from tick now on, until it has lasted so many ticks.
func (x *Index) newTracer(course *rules.Course, now, ticks rules.Tick) tracer {
	return tracer{
		index:  x,
		course: course,
		first:  int64(now-course.Fired)*x.substeps + 1,
		last:   int64(ticks) * x.substeps,
		victim: NoSlot,
	}
}

// search tries the enemies that the tree has along the flight.
func (t *tracer) search(enemy rules.Army, hint Slot) Strike {
	x, course := t.index, t.course
	start := course.At(t.first)
	radius := x.bulletReach()
	if longerAxis(start) > rules.FieldLimit+radius { // a straight flight that has left the field never comes back
		return unhit(course)
	}
	b := newBeam(rules.Point{X: int32(start.X), Y: int32(start.Y)}, course.At(t.last), course.Velocity, radius)
	visit := func(leaf int32, tanks lanes) bool {
		for ; tanks != 0; tanks = tanks.rest() {
			if substep, touches := t.meeting(x.places[leaf].at(tanks.first())); touches {
				t.offer(slotAt(leaf, tanks.first()), substep)
			}
		}
		b.cover(course.At(t.last), radius)
		return true
	}
	if hint >= 0 {
		x.prefetchNeighbours(hint)
		x.climb(hint, &b, visit)
	} else {
		x.descend(root, 1<<enemy.Enemy(), &b, visit)
	}
	return t.strike()
}

// strike returns what has been found.
func (t *tracer) strike() Strike {
	if t.victim == NoSlot {
		return unhit(t.course)
	}
	return Strike{t.victim, rules.Tick((t.last - 1) / t.index.substeps)}
}

// meeting returns the first substep at which the bullet touches a tank, unless it has hit another before then.
func (t *tracer) meeting(centre rules.Point) (substep int64, touches bool) {
	from, to := t.passing(centre)
	for substep := max(from, t.first); substep <= min(to, t.last); substep++ {
		if t.index.rules.Touches(t.course.At(substep), centre) && !t.pastWall(substep) {
			return substep, true
		}
	}
	return 0, false
}

// pastWall reports whether the bullet has come to a wall by a substep. That can be only in the last tick of its life.
func (t *tracer) pastWall(substep int64) bool {
	x, course := t.index, t.course
	return x.terrain != nil && substep > int64(course.Life-1)*x.substeps &&
		x.terrain.Stops(course.From, course.At(substep))
}

// offer makes a tank that the bullet meets its victim, unless it meets one with a lower id in the same substep.
func (t *tracer) offer(tank Slot, substep int64) {
	if ids := t.index.ids; substep < t.last || t.victim == NoSlot || ids[tank] < ids[t.victim] {
		t.victim, t.last = tank, substep
	}
}

// passing returns a range of substeps outside which the bullet can't touch a tank.
func (t *tracer) passing(centre rules.Point) (from, to int64) {
	way := t.course.From.To(centre)
	wayX, wayY := float64(way.X), float64(way.Y)
	stepX, stepY := float64(t.course.Velocity.X)/(1<<rules.FineBits), float64(t.course.Velocity.Y)/(1<<rules.FineBits)
	stepSquare, radius := stepX*stepX+stepY*stepY, float64(t.index.bulletReach())
	across, along := wayX*stepY-wayY*stepX, wayX*stepX+wayY*stepY
	chord := radius*radius*stepSquare - across*across
	if chord < 0 {
		return 1, 0
	}
	chord = math.Sqrt(chord)
	return int64((along - chord) / stepSquare), int64((along+chord)/stepSquare) + 1
}
