package rules

// Tanks that head for a corner all want the same spot. If each pressed on, they would wedge each other there, so they
// queue: of any two, the one behind keeps its distance, and the one in front takes no notice of it.

// inOneQueue reports whether two tanks take turns in that way. Those that meet head-on don't; see door.go.
func (r *Rules) inOneQueue(a, b *Body) bool {
	if a.errand.skirts() && b.errand.skirts() {
		return true
	}
	if !a.errand.Obeys() || !b.errand.Obeys() || a.errand == Ordered && b.errand == Ordered {
		return false
	}
	if (a.errand == Waiting) != (b.errand == Waiting) {
		return r.headAlike(a, b)
	}
	return !r.meetHeadOn(a, b)
}

// headAlike reports whether two tanks' headings are less than a right angle apart.
func (r *Rules) headAlike(a, b *Body) bool { return r.heading(a).Dot(r.heading(b)) > 0 }

func (r *Rules) heading(b *Body) Vector { return r.radiusAlong(b.At.To(b.goal)) }

// radiusAlong returns a way's direction, as long as a radius, or 0 for no way.
func (r *Rules) radiusAlong(way Vector) Vector {
	if way == (Vector{}) {
		return way
	}
	return way.Scaled(r.TankRadius)
}

// isBehind reports whether a tank is the one behind. Both tanks work out the same answer.
//
// Of two that round the same corner, being on the inside counts as much as being in front. So the outer lanes are
// pushed wide, and don't cut across the inner ones. Otherwise the one behind is farther from the middle of their goals.
func isBehind(self, other *Body) bool {
	if self.errand.rounds() && self.errand == other.errand && self.goal == other.goal {
		way := self.At.To(self.goal).Plus(other.At.To(self.goal))
		if lead := self.At.To(other.At).Dot(way.Minus(self.errand.outward(way))); lead != 0 {
			return lead > 0
		}
	}
	return leads(other, self, Point{(self.goal.X + other.goal.X) / 2, (self.goal.Y + other.goal.Y) / 2})
}

// defersTo reports whether a tank keeps its distance from a neighbour. A skirting tank doesn't weave, so it also defers
// to those outside its queue, unless they are closing and it is nearer to its corner.
func (r *Rules) defersTo(self, other *Body) bool {
	if r.inOneQueue(self, other) {
		return isBehind(self, other)
	}
	return self.errand.skirts() && (other.errand != Closing || leads(other, self, self.goal))
}
