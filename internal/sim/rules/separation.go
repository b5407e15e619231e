package rules

// graze is how deep two tanks may overlap, in thousandths of a unit, without shoving each other. Whole coordinates
// are seldom exactly two radii apart, so without it a range of just that could not be closed to.
// Two holding tanks get none, since their places must not overlap at all.
const graze = 3

// separation adds up the shoves from the neighbours that overlap a tank, and reports whether there are any.
func (r *Rules) separation(self *Body, near []Body) (sum Vector, pressed bool) {
	var shoves int64
	touch := 2*r.TankRadius - graze
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		if !r.tooShort(toward) {
			continue
		}
		if toward.Square() < touch*touch || self.errand == Holding && other.errand == Holding {
			sum = sum.Plus(r.shove(self, other, r.share(self, other), 16))
			shoves++
		}
	}
	if shoves == 0 {
		return sum, false
	}
	return sum.scaled(4, shoves+3), true // the plain sum would overshoot in a dense crowd
}

// share returns how much of an overlap a tank undoes, in sixteenths. It makes way for a tank that is later, and if it
// stands, for one that travels. Otherwise the lighter gives way more, but not much more: a light tank would be
// dragged by its leash through a heavy one that hardly moved. In a queue, the one behind gives way.
func (r *Rules) share(self, other *Body) int64 {
	switch {
	case self.lateness() < other.lateness():
		return 14
	case self.lateness() > other.lateness():
		return 2
	case len(r.Walls) > 0 && r.inOneQueue(self, other):
		if isBehind(self, other) {
			return 15
		}
		return 1
	case self.errand.makesWay() && other.errand.travels():
		return 12
	case self.errand.travels() && other.errand.makesWay():
		return 4
	}
	return min(max(16*other.mass()/(self.mass()+other.mass()), 6), 10)
}

// shove returns the step that takes a tank a part of the way out of another.
func (r *Rules) shove(self, other *Body, part, whole int64) Vector {
	away := other.At.To(self.At)
	distance := away.Length()
	if distance == 0 {
		away = partingWay(self.ID, other.ID)
	}
	// A little extra parts the two in a few beats, where halving the overlap would go on for ever.
	overlap := 2*r.TankRadius - distance + r.TankRadius/16
	return away.Scaled(overlap*part/whole + 1)
}

// partingWay sends two tanks on one spot in opposite directions, and other pairs in others.
func partingWay(self, other ID) Vector {
	slant := int64(Hash(int64(PartingStream), int64(min(self, other)), int64(max(self, other)))%15) - 7
	if self < other {
		return Vector{-4, -slant}
	}
	return Vector{4, slant}
}
