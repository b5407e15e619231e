package spatial

import "metalrain/internal/sim/rules"

// Army returns the army of the tank in a slot, alive or not.
func (x *Index) Army(s Slot) rules.Army { return x.armyOf(s.leaf()) }

// Presence reports, by army, who has a tank on a capture point.
func (x *Index) Presence(point *rules.CapturePoint) (present [2]bool) {
	square := around(point.At, point.Radius)
	noneOnIt := func(leaf int32, tanks lanes) bool {
		for ; tanks != 0; tanks = tanks.rest() {
			if point.Covers(x.places[leaf].at(tanks.first())) {
				return false
			}
		}
		return true
	}
	for _, army := range rules.Armies {
		present[army] = !x.descend(root, 1<<army.Enemy(), &square, noneOnIt)
	}
	return present
}
