package rules

// Tanks that head for a corner all want the same spot. If each pressed on, they would wedge each other there, so they
// queue: of any two, the one behind keeps its distance, and the one in front takes no notice of it.

// inOneQueue reports whether two tanks take turns in that way. Those that meet head-on don't; see door.go.
func (r *Rules) inOneQueue(a, b *Body) bool {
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

// heading returns the way to a tank's goal, as long as a radius, or 0.
func (r *Rules) heading(b *Body) Vector {
	if b.At == b.goal {
		return Vector{}
	}
	return b.At.To(b.goal).Scaled(r.TankRadius)
}

// isBehind reports whether a tank is the one behind. Both tanks work out the same answer.
//
// Of two that round the same corner, being on the inside counts as much as being in front. So the outer lanes are
// pushed wide, and don't cut across the inner ones. Otherwise the one behind is farther from the middle of their goals.
func isBehind(self, other *Body) bool {
	if self.errand.passes() && self.errand == other.errand && self.goal == other.goal {
		way := self.At.To(self.goal).Plus(other.At.To(self.goal))
		if lead := self.At.To(other.At).Dot(way.Minus(self.errand.outward(way))); lead != 0 {
			return lead > 0
		}
	}
	return leads(other, self, Point{(self.goal.X + other.goal.X) / 2, (self.goal.Y + other.goal.Y) / 2})
}

// queue returns what a tank's place in its queue leaves of a step. One that would lose much of it goes wide instead.
func (r *Rules) queue(self *Body, m *Motion, step Vector, near []Body, walls Berths) Vector {
	best := r.keepDistance(self, step, near)
	if !m.Errand.passes() || 4*best.Dot(step) >= 3*step.Square() {
		return best
	}
	for _, wide := range m.wideSteps(step) {
		if kept := r.keepDistance(self, wide, near); 2*kept.Dot(wide) > wide.Square() && !walls.bar(self.At, kept) {
			return kept
		}
	}
	return best
}

// keepDistance bends a step round the tank in front that it would run into most, and then shortens it until it runs
// into none of them.
func (r *Rules) keepDistance(self *Body, step Vector, near []Body) Vector {
	var worst Vector
	var most int64
	var worstID ID
	for i := range near {
		if toward, approach, allowed := r.approach(self, &near[i], step); approach > allowed {
			if excess := approach - allowed; excess > most || excess == most && near[i].ID < worstID {
				worst, most, worstID = toward, excess, near[i].ID
			}
		}
	}
	if most == 0 {
		return step
	}
	step = step.Minus(worst.Scaled(most + 1))
	share := int64(Unscaled)
	for i := range near {
		if _, approach, allowed := r.approach(self, &near[i], step); approach > allowed {
			share = min(share, allowed*Unscaled/approach)
		}
	}
	return step.scaled(share, Unscaled)
}

// approach returns how much nearer a step takes a tank to one in front of it, and how much nearer it may come.
// For any other neighbour both are 0.
func (r *Rules) approach(self, other *Body, step Vector) (toward Vector, approach, allowed int64) {
	toward = self.At.To(other.At)
	if toward.Dot(step) <= 0 || !r.inOneQueue(self, other) || !isBehind(self, other) {
		return toward, 0, 0
	}
	distance := toward.Length()
	allowed = distance - 2*r.TankRadius + max(0, other.velocity().Dot(toward)/distance)
	return toward, toward.Dot(step) / distance, max(0, allowed)
}
