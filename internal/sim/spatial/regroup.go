package spatial

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Scattered reports whether to Regroup before a tick, because the tanks of each leaf have drifted far apart.
// That waits for the tick after a beat, which has little else to do.
func (x *Index) Scattered(now rules.Tick) bool {
	untidy := 2*x.tidySprawl + int64(len(x.places))*x.rules.TankRadius
	return now%rules.BeatTicks == 1 && x.sprawl.total() > untidy
}

// Renumbering gives each old slot's new one.
type Renumbering []Slot

// Of returns a tank's new slot, or NoSlot for a tank that is dead or none.
func (r Renumbering) Of(old Slot) Slot {
	if old < 0 {
		return NoSlot
	}
	return r[old]
}

// Regroup builds the tree again from the living tanks and any newcomers. Every tank gets a new slot,
// hunters must Hunt again, every Strike is in Doubt, and sleepers must wake unless they are Sealed.
func (x *Index) Regroup(newcomers ...battle.Tank) Renumbering {
	d := &x.draft
	d.reset()
	d.oldIDs = filled(d.oldIDs, x.Slots(), 0) // only of the living, since a newcomer may have a dead tank's id
	for _, army := range rules.Armies {
		everywhere := around(rules.Point{}, rules.FieldLimit)
		x.descend(root, 1<<army.Enemy(), &everywhere, func(leaf int32, tanks lanes) bool {
			for ; tanks != 0; tanks = tanks.rest() {
				s := slotAt(leaf, tanks.first())
				d.add(army, x.ids[s], x.Position(s))
				d.oldIDs[s] = x.ids[s]
			}
			return true
		})
	}
	for i := range newcomers {
		x.admit(&newcomers[i])
	}
	if x.expectsNewcomers() {
		d.oldWatch = append(d.oldWatch[:0], x.watch...)
	}
	x.build()
	x.muster(newcomers)

	d.renumbering = slices.Grow(d.renumbering[:0], len(d.oldIDs))
	for _, id := range d.oldIDs {
		d.renumbering = append(d.renumbering, x.Slot(id))
	}
	if x.expectsNewcomers() {
		x.indexNewcomers(newcomers)
		x.keepWatching(d.oldWatch, d.renumbering, newcomers)
	}
	return d.renumbering
}

// Crowds reports whether any of some tanks that are yet to join would overlap one that is there.
// If none does, their coming ends nobody's rest. Where nobody can move, it doesn't matter.
func (x *Index) Crowds(newcomers []battle.Tank) bool {
	overlaps := func(tank battle.Tank) bool { return x.Occupied(tank.Position) }
	return x.mobile && slices.ContainsFunc(newcomers, overlaps)
}

// Occupied reports whether a tank at this point would overlap another.
func (x *Index) Occupied(at rules.Point) bool {
	square := around(at, 2*x.rules.TankRadius)
	return !x.descend(root, 0, &square, func(leaf int32, tanks lanes) bool {
		for ; tanks != 0; tanks = tanks.rest() {
			if x.rules.Overlap(at, x.places[leaf].at(tanks.first())) {
				return false
			}
		}
		return true
	})
}
