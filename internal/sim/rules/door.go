package rules

// In the open, traffic that meets keeps right, and whoever falls behind is pulled on by its leash. In a door neither
// will do: there is no room to keep right, and a whole queue would fall behind and be pulled through at once.
// So one stream waits for the other, and only the head of a queue can be late.
// headway.go has the last resort, for where that is not enough.

// waitBeats is how long a tank goes on waiting after the last oncoming tank, in case another follows.
const waitBeats = 12

// takeTurns makes a tank under orders wait, go on waiting or drive on. A waiting tank counts its beats in its Late.
// Whoever comes up behind it waits a beat less, so tanks can't keep each other waiting once the traffic has passed.
func (r *Rules) takeTurns(self *Body, m *Motion, near []Body, byWall bool) {
	if m.isForcing() {
		if headsQueue(self, near) {
			return
		}
		m.slacken()
	}
	wait := self.beatsToWait() - 1
	queues := false
	for i := range near {
		other := &near[i]
		narrow := byWall || self.errand != Ordered || other.errand != Ordered
		if !other.errand.Obeys() || !narrow {
			continue
		}
		switch alike := r.headAlike(self, other); {
		case other.errand == Waiting:
			if alike && isBehind(self, other) {
				wait = max(wait, other.beatsToWait()-1)
			}
		case r.yieldsTo(self, other), self.errand == Waiting && !alike:
			wait = waitBeats
		default:
			queues = queues || !r.meetHeadOn(self, other) && isBehind(self, other)
		}
	}
	if wait > 0 {
		m.Errand, m.Late = Waiting, uint8(wait)
	} else if queues || m.Errand == Waiting {
		m.stopWaiting()
	}
}

// headsQueue reports whether a tank is behind nobody who has the same goal. Of all such tanks, one always is.
func headsQueue(self *Body, near []Body) bool {
	for i := range near {
		if other := &near[i]; other.errand.Obeys() && other.goal == self.goal && leads(other, self, self.goal) {
			return false
		}
	}
	return true
}

// stopWaiting also lets the leash out. Follow puts the errand right before the next step.
func (m *Motion) stopWaiting() {
	if m.Errand == Waiting {
		m.Errand = PassingLeft
	}
	m.slacken()
}

func (b *Body) beatsToWait() int {
	if b.errand != Waiting {
		return 0
	}
	return int(b.late)
}

// meetHeadOn reports whether two tanks head against each other, and must get past each other to reach their goals.
func (r *Rules) meetHeadOn(a, b *Body) bool {
	goals := a.goal.To(b.goal)
	if goals.Dot(a.At.To(b.At)) >= 0 || r.tooShort(goals) {
		return false
	}
	own, others, toward := r.heading(a), r.heading(b), a.At.To(b.At)
	return 6*own.Dot(others) < -5*r.TankRadius*r.TankRadius && own.Dot(toward) > 0 && others.Dot(toward) < 0
}

// yieldsTo reports whether a tank meets one that has the right of way. That goes to the one that heads more to the
// north-east. So all of one stream agree, since no door lies across that direction.
func (r *Rules) yieldsTo(self, other *Body) bool {
	goals := self.goal.To(other.goal)
	return goals.X+goals.Y > 0 && r.meetHeadOn(self, other)
}
