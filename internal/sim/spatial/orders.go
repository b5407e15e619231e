package spatial

import "metalrain/internal/sim/rules"

// Follow has a tank follow its orders, in a tick in which tanks choose their goals.
// Different tanks may call it at once.
//
// It returns the enemy that the build must make the tank's target, or NoSlot. It also reports whether the tank's
// Motion has changed, which ends its rest.
func (s *Scanner) Follow(tank *rules.Follower, status *rules.Status, now rules.Tick) (target Slot, changed bool) {
	x := s.index
	before := *tank.Motion
	sight := func(quarry rules.ID) rules.Sighting {
		slot := x.Slot(quarry)
		if !x.Alive(slot) {
			return rules.Sighting{}
		}
		reachable := s.Reaches(x.Slot(tank.ID), slot, tank.Kind, status)
		seen := rules.Sighting{Alive: true, Reachable: reachable, At: x.Position(slot)}
		if away := seen.At.To(tank.At); away.Square() < tank.Kind.MinRange*tank.Kind.MinRange {
			seen.At = x.retreat(tank.At, away, tank.Kind.MinRange)
		}
		return seen
	}
	target = x.Slot(x.rules.CarryOut(tank, sight, now))
	if to, driving := tank.Orders.Destination(tank.Motion); driving {
		x.guide(tank, to)
	}
	changed = *tank.Motion != before
	if changed {
		x.Muster(rules.NewBody(tank.ID, tank.Kind, tank.At, tank.Motion))
	}
	return target, changed
}
