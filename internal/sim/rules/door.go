package rules

// In the open, traffic that meets keeps right, and whoever falls behind is pulled on by its leash. In a door neither
// will do: there is no room to keep right, and a whole queue would fall behind and be pulled through at once.

// waitsItsTurn reports whether a tank must let oncoming traffic by. That lets out its leash, and so does being in a
// queue. Only the head of a queue can be late, which is enough to get all of it through.
func (r *Rules) waitsItsTurn(self *Body, m *Motion, near []Body, walls Berths) bool {
	way := self.At.To(m.Goal)
	for i := range near {
		other := &near[i]
		if self.At.To(other.At).Dot(way) <= 0 {
			continue
		}
		if len(walls) > 0 && r.yieldsTo(self, other) {
			m.slacken()
			return true
		}
		if other.errand.Obeys() && other.headsAlong(way) && leads(other, self, m.Goal) && leads(other, self, other.goal) {
			m.slacken()
		}
	}
	return false
}

// yieldsTo reports whether two travelling tanks head against each other, and the other has the right of way. That goes
// to the one that heads more to the north-east. So all of one stream agree, and walls never run across that direction.
func (r *Rules) yieldsTo(self, other *Body) bool {
	own, others := self.At.To(self.goal), other.At.To(other.goal)
	if !self.errand.travels() || !other.errand.travels() || own.Dot(others) >= 0 {
		return false
	}
	lead := others.Scaled(r.TankRadius).Minus(own.Scaled(r.TankRadius))
	return lead.X+lead.Y > 0
}
