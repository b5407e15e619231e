package rules

// journey returns the step of a tank that weaves toward its goal, is shoved, and is held by its leash.
func (r *Rules) journey(self *Body, m *Motion, pace int64, shove Vector, near []Body, walls Berths) Vector {
	if m.Errand == Holding && r.givesWay(self, m, near) {
		return r.weave(self, m, r.TankRadius/8, near, walls).Plus(shove) // it only leans toward its place
	}
	if m.Errand == Waiting {
		return shove
	}
	if !m.Errand.Obeys() {
		pace = max(pace, r.TankRadius/4) // so that even a tank with no speed rolls back into its place
	}
	step := r.weave(self, m, pace, near, walls).Plus(shove)
	if way := self.At.To(m.Goal); step.Dot(way) > way.Square() {
		step = way // a row of tanks that all overshot would rock for ever
	}
	return m.reelIn(self.At, step.Within(r.TankRadius), pace)
}

// givesWay reports whether a holding tank makes room for a neighbour, rather than being reeled in.
//
// For passing traffic its leash is let out. For a holding tank that has clearly farther to go, the leash only waits:
// were it let out, two that block each other could take turns for ever. The one that has farthest to go waits for
// nobody, so once the traffic has passed all get back.
func (r *Rules) givesWay(self *Body, m *Motion, near []Body) (gives bool) {
	farther := self.At.To(m.Goal).Length() + r.TankRadius/4
	for i := range near {
		other := &near[i]
		if other.errand == Holding {
			gives = gives || other.At.To(other.goal).Square() > farther*farther
		} else if other.velocity() != (Vector{}) {
			m.slacken()
			return true
		}
	}
	return gives
}
