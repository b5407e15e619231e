package rules

// Line is the straight way between two places, made ready to be tested against boxes.
type Line struct {
	from, way Vector
	low, high Vector // the corners of the box round it
	span      Vector // its width and height
}

// NewLine returns the line between two places. It may end beyond the field, as a bullet's flight does.
func NewLine(from Point, to Vector) Line {
	start := from.Vector()
	low := Vector{min(start.X, to.X), min(start.Y, to.Y)}
	high := Vector{max(start.X, to.X), max(start.Y, to.Y)}
	return Line{from: start, way: to.Minus(start), low: low, high: high, span: high.Minus(low)}
}

// Touches reports whether the line has a point in common with a box, if only with its edge.
func (l *Line) Touches(b Box) bool {
	return l.low.X <= int64(b.Max.X) && int64(b.Min.X) <= l.high.X &&
		l.low.Y <= int64(b.Max.Y) && int64(b.Min.Y) <= l.high.Y && l.depthIn(b) >= 0
}

// Enters reports whether the line runs through the inside of a box. It may run along an edge without that.
func (l *Line) Enters(b Box) bool {
	return l.low.X < int64(b.Max.X) && int64(b.Min.X) < l.high.X &&
		l.low.Y < int64(b.Max.Y) && int64(b.Min.Y) < l.high.Y && l.depthIn(b) > 0
}

// depthIn is above 0 if the box has corners on both sides of the endless line, and 0 if the line only grazes it.
// It compares how far the box reaches across the line with how far its middle lies from it, both doubled.
func (l *Line) depthIn(b Box) int64 {
	size := b.Min.To(b.Max)
	middle := b.Min.Vector().Minus(l.from).Plus(b.Max.Vector().Minus(l.from))
	across := l.way.Cross(middle)
	return l.span.X*size.Y + l.span.Y*size.X - max(across, -across)
}

// TicksTo returns after how many ticks a flight along the line, which takes so many in all, has come to a box that it
// Touches. It has come there when it has come level with the box on both axes.
func (l *Line) TicksTo(b Box, ticks Tick) Tick {
	near := b.Nearest(l.from).Vector().Minus(l.from)
	along := func(gap, span int64) Tick {
		return Tick((max(gap, -gap)*int64(ticks) + span - 1) / max(1, span))
	}
	return max(1, along(near.X, l.span.X), along(near.Y, l.span.Y))
}
