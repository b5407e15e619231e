package spatial

import "metalrain/internal/sim/rules"

// aloft returns the Strike of a shell that has yet to land. It is stale, so the shell is traced when it does.
func aloft(course *rules.Course) Strike { return Strike{Untraced.Victim, course.Life - 1} }

// traceShells is Trace for the shells among some flights. It returns the others.
func (x *Index) traceShells(flights []Flight, now rules.Tick) []Flight {
	straight := flights[:0]
	for _, f := range flights {
		if !x.rules.Kinds[f.Kind].Indirect {
			straight = append(straight, f)
			continue
		}
		*f.Strike = aloft(f.Course)
		if f.Course.Age(now) == f.Course.Life {
			f.Strike.Victim = x.under(f.Course.Landing(x.substeps), f.Enemy)
		}
	}
	return straight
}

// under returns the tank of an army that a shell hits at a point, the lowest id if there are several, or NoSlot.
func (x *Index) under(at rules.Point, army rules.Army) Slot {
	victim := NoSlot
	square := around(at, x.rules.TankRadius)
	x.descend(root, 1<<army.Enemy(), &square, func(leaf int32, tanks lanes) bool {
		for ; tanks != 0; tanks = tanks.rest() {
			tank := slotAt(leaf, tanks.first())
			if x.rules.Touches(at.Vector(), x.Position(tank)) && (victim == NoSlot || x.ids[tank] < x.ids[victim]) {
				victim = tank
			}
		}
		return true
	})
	return victim
}

// Approach sends an advancing tank without a target toward the nearest enemy, or away from one that is too near for it
// to fire at.
func (s *Scanner) Approach(m *rules.Motion, army rules.Army, from rules.Point, kind *rules.Kind, status *rules.Status) {
	nearest := NoSlot
	if kind.MinRange > 0 {
		nearest = s.NearestOf(army.Enemy(), from, s.index.rules.RangeSquared(kind, status))
	}
	if nearest == NoSlot {
		s.CloseIn(m, army, from)
		return
	}
	switch away := s.index.Position(nearest).To(from); {
	case away.Square() < kind.MinRange*kind.MinRange:
		if to := s.index.retreat(from, away, kind.MinRange); to != from {
			m.CloseIn(to)
		} else {
			m.Halt()
		}
	case kind.Indirect:
		m.Halt() // its next scan will find that enemy
	default:
		s.CloseIn(m, army, from)
	}
}

// retreat returns a place a little beyond a tank's least range from an enemy, given the way from that enemy to
// it. If a wall or the arena's edge is in the way it tries to either side, and failing that it stays.
func (x *Index) retreat(from rules.Point, away rules.Vector, minRange int64) rules.Point {
	distance := minRange + 2*x.rules.TankRadius - away.Length()
	if away == (rules.Vector{}) {
		away.X = 1
	}
	back := away.Scaled(distance)
	for _, way := range [...]rules.Vector{back, {X: -back.Y, Y: back.X}, {X: back.Y, Y: -back.X}} {
		if to, open := x.driveStraight(from, way); open {
			return to
		}
	}
	return from
}

// driveStraight returns where a way leads, and whether a tank could drive straight there and stand.
func (x *Index) driveStraight(from rules.Point, way rules.Vector) (to rules.Point, open bool) {
	end := from.Vector().Plus(way)
	to = x.rules.Arena().Nearest(end)
	if inArena := to.Vector() == end; !inArena || x.terrain == nil {
		return to, inArena
	}
	if !x.terrain.Clear(from, to) {
		return to, false
	}
	_, inWall := x.terrain.WallAt(to) // a way of no length is clear even in a wall
	return to, !inWall
}
