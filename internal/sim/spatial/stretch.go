package spatial

import "metalrain/internal/sim/rules"

// Where tanks move, a flight is certain only up to the next beat, so it is traced a stretch at a time. A bullet that
// hits nothing on its stretch is taken to hit nothing at all. On every beat the build asks which bullets have come
// Near an enemy, which costs a few instructions each, and has only those traced again.

// stretchReach returns how far from the middle of a stretch a tank can be hit, with room for rounding.
func (x *Index) stretchReach() int64 {
	return x.rules.FastestStride()*rules.BeatTicks/2 + x.bulletReach()
}

// Near returns 1 if a bullet may hit an enemy between tick now and the next beat, and otherwise 0.
func (x *Index) Near(course *rules.Course, enemy rules.Army, now rules.Tick) uint8 {
	middle := course.At(int64(now-course.Fired+rules.BeatTicks/2) * x.substeps)
	return x.grids[enemy&1].Near(middle)
}

// traceMoving is Trace for a battle in which tanks move. Bullets lie all over the field, so each look at a grid
// misses the cache. With a loop for each look, the processor waits for a whole batch's misses at once.
func (p *Probe) traceMoving(flights []Flight, now rules.Tick) {
	x := p.index
	near := p.stretches[:0]
	for i := range flights {
		f := &flights[i]
		if x.Near(f.Course, f.Enemy, now) == 0 {
			*f.Strike = unhit(f.Course)
			continue
		}
		near = append(near, stretch{})
		s := &near[len(near)-1]
		s.cut(f, now, x.substeps)
		x.grids[f.Enemy].PrefetchCell(s.middle)
	}
	p.stretches = near
	for i := range near {
		x.grids[near[i].Enemy].PrefetchTanks(near[i].middle)
	}
	for i := range near {
		*near[i].Strike = p.traceStretch(&near[i], now)
	}
}

// stretch is the part of a flight from now to the next beat.
type stretch struct {
	*Flight
	ticks        rules.Tick // how long the bullet will have flown by then
	middle, half rules.Vector
}

func (s *stretch) cut(f *Flight, now rules.Tick, substeps int64) {
	s.Flight = f
	s.ticks = min(f.Course.Life, now.NextBeat()-f.Course.Fired)
	start := f.Course.At(int64(now-f.Course.Fired)*substeps + 1)
	end := f.Course.At(int64(s.ticks) * substeps)
	s.half = rules.Vector{X: (end.X - start.X) / 2, Y: (end.Y - start.Y) / 2}
	s.middle = start.Plus(s.half)
}

// traceStretch finds the tank that a bullet hits before the next beat, if any.
func (p *Probe) traceStretch(s *stretch, now rules.Tick) Strike {
	x, enemies := p.index, &p.index.grids[s.Enemy]
	t := x.newTracer(s.Course, now, s.ticks)
	if 2*longerAxis(s.half) > gridRadii*x.rules.TankRadius || longerAxis(s.middle) > rules.FieldLimit {
		return t.search(s.Enemy, s.Strike.Victim)
	}
	window := alongLine(rules.Point{X: int32(s.middle.X), Y: int32(s.middle.Y)}, s.half, x.bulletReach())
	p.catch.Clear()
	enemies.Gather(&p.catch, boxAround(s.middle.Minus(s.half), s.middle.Plus(s.half), x.bulletReach()), &window)
	for i, place := range p.catch.Places {
		if substep, touches := t.meeting(p.catch.At(i)); touches {
			t.offer(Slot(enemies.Names(place).Slot), substep)
		}
	}
	return t.strike()
}
