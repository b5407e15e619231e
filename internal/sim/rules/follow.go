package rules

// Follower is a tank as its orders see it.
type Follower struct {
	ID        ID
	Kind      *Kind
	At        Point
	HasTarget bool
	Motion    *Motion
	Orders    *Orders
}

// Sighting is what a pursuer knows of its quarry. The zero Sighting is one that has been destroyed.
type Sighting struct {
	Alive     bool
	Reachable bool
	At        Point // where to head for: where it stands or, if that is within the pursuer's least range, away from it
}

// CarryOut is a tank's choice before a beat: it drops the orders that are over, and drives or stands as the
// next one asks. It returns the enemy that must now be the tank's target, or 0 to leave that to the radar.
func (r *Rules) CarryOut(tank *Follower, sight func(quarry ID) Sighting, now Tick) (target ID) {
	for o := tank.Orders; o.Busy(); o.passOn(tank.Motion) {
		switch order := &o.Queue[0]; order.Task {
		case Guard:
			return 0
		case Pursue:
			if quarry := sight(order.Quarry); quarry.Alive {
				return r.pursue(tank, quarry, now)
			}
			o.halt(tank.Motion)
		case Travel, Assault:
			if !r.hasComeFarEnough(tank) {
				tank.driveOn()
				return 0
			}
		}
	}
	return 0
}

// passOn drops the current order, and starts the next if there is one.
func (o *Orders) passOn(m *Motion) {
	o.Queue, o.Halted = o.Queue[1:], false
	if o.Busy() {
		o.begin(m)
	}
}

// hasComeFarEnough reports whether an order to drive to a point has been carried out.
func (r *Rules) hasComeFarEnough(tank *Follower) bool {
	o, m := tank.Orders, tank.Motion
	switch {
	case o.Halted:
		return false
	case len(o.Queue) == 1:
		return !m.Errand.Obeys()
	case o.Queue[1].Task == Guard: // it will stand firm there, so it must first have a place of its own
		return m.Errand.stands()
	}
	// A waypoint is passed within sight, which is before the tank could find it taken and park.
	isNear := m.Errand == Ordered && tank.At.To(m.Goal).Square() <= r.Sight()*r.Sight()
	return isNear || !m.Errand.Obeys()
}

// driveOn halts an assault that has found a target, and sets off one that has lost it.
func (tank *Follower) driveOn() {
	o := tank.Orders
	switch fights := o.Queue[0].Task == Assault && tank.HasTarget; {
	case fights && !o.Halted:
		o.halt(tank.Motion)
	case !fights && o.Halted:
		o.setOff(tank.Motion)
	}
}

// pursue has a tank stand and fire at its living quarry, or drive after it.
func (r *Rules) pursue(tank *Follower, quarry Sighting, now Tick) (target ID) {
	o := tank.Orders
	order := &o.Queue[0]
	if quarry.Reachable {
		if !o.Halted { // only once, so that it keeps its place against shoves
			o.halt(tank.Motion)
		}
		return order.Quarry
	}
	if tank.Kind.Pace > 0 && (o.Halted || r.hasLostTheTrail(tank, quarry.At, now)) {
		order.To = quarry.At
		o.aimAfresh(tank.Motion)
	}
	return 0
}

// hasLostTheTrail reports whether a pursuer must set off afresh. To do so on every beat would let out its leash each
// time, and among walls ask for a new route. So it waits until the quarry has strayed by a good part of the way that is
// left. If its drive has ended with no line of fire, it tries again once a second.
func (r *Rules) hasLostTheTrail(tank *Follower, quarry Point, now Tick) bool {
	if !tank.Motion.Errand.Obeys() {
		return (int32(tank.ID)+int32(now/BeatTicks))%BeatsPerSecond == 0
	}
	strayed := tank.Orders.Queue[0].To.To(quarry).Length()
	return strayed > max(r.TankRadius, tank.At.To(quarry).Length()/4)
}
