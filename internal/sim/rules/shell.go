package rules

// A shell arcs over tanks and walls, and meets nothing until it comes down where its target stood. Its Course is the
// way of its shadow, which gets there in the last tick of its life.

// lob returns the course of a shell that is fired in tick now. It is a little slower than its stride, so that it takes
// a whole number of ticks.
func (r *Rules) lob(from, target Point, stride int64, now Tick) Course {
	way := from.To(target)
	life := max(1, (way.Length()+stride-1)/stride)
	steps := life * r.Substeps()
	return Course{
		From:     from,
		Velocity: Vector{(way.X << FineBits) / steps, (way.Y << FineBits) / steps},
		Fired:    now,
		Life:     Tick(life),
	}
}

// Landing returns where a shell comes down. Rounding to the nearest makes up for what its velocity has lost.
func (c *Course) Landing(substeps int64) Point {
	const half = 1 << (FineBits - 1)
	at := c.Fine(int64(c.Life) * substeps).Plus(Vector{half, half}).Coarse()
	return Point{int32(at.X), int32(at.Y)}
}
