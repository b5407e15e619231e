package spatial

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Where nobody moves, a batch of newcomers changes a bullet's flight only if one of them stands in its way. So the
// bullet is first traced through a tree of the newcomers alone, which is small enough to stay in the cache.
// Until then its Strike is in doubt: its Victim v is kept as inDoubt − v, which is below any other Victim.

const inDoubt Slot = -4

// Doubt returns what a bullet's Strike becomes in a Regroup. It is stale, and must be traced in the next tick.
func (x *Index) Doubt(strike Strike, renumbering Renumbering) Strike {
	victim := renumbering.Of(strike.Victim)
	if x.mobile || victim == NoSlot && strike.Victim != NoSlot {
		return Untraced
	}
	return Strike{inDoubt - victim, strike.After}
}

// indexNewcomers builds the tree of a batch.
func (x *Index) indexNewcomers(newcomers []battle.Tank) {
	if x.newcomers == nil {
		x.newcomers = &Index{rules: x.rules, substeps: x.substeps, terrain: x.terrain}
	}
	x.newcomers.draft.reset()
	for i := range newcomers {
		x.newcomers.admit(&newcomers[i])
	}
	x.newcomers.build()
}

// confirm restores a Strike that is in doubt, and reports whether no newcomer is in the way of it.
func (x *Index) confirm(f Flight, now rules.Tick) bool {
	if f.Strike.Victim >= Untraced.Victim {
		return false
	}
	f.Strike.Victim = inDoubt - f.Strike.Victim
	t := x.newcomers.newTracer(f.Course, now, f.Strike.After+1)
	return t.search(f.Enemy, NoSlot).Victim == NoSlot
}
