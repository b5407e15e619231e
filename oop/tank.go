package oop

import (
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

type tank struct {
	due      rules.Tick // it has nothing to do before this tick, unless it is alerted
	id       rules.ID
	position rules.Point
	health   rules.Health
	slot     spatial.Slot
	place    int32 // in army.tanks
	kindID   rules.KindID
	resting  bool // it has no step to plan; see crowd.go in package spatial
	settled  bool // it has none to take on the next beat
	kind     *rules.Kind
	army     *army
	target   *tank
	radar    radar
	gun      gun
	motion   *rules.Motion // nil if nobody can move
	powers   *powers       // nil in a battle without abilities
}

// update looks for a target if the tank has none, fires if it can, and says when it is next due.
func (t *tank) update(w *worker, now rules.Tick) {
	if t.target == nil {
		t.target = t.radar.update(w, t, now)
		if t.target == nil {
			t.due = t.radar.nextScan()
			return
		}
		t.gun.strike = w.index.Lock(t.seeker(), t.target.slot)
	}
	t.gun.update(w, t, now)
	t.due = t.gun.reload.Next(now, t.kind)
}

// alert tells a tank that its target, or a friend that was in its way, is gone.
func (t *tank) alert() {
	t.target = nil
	t.due = 0
}

// retarget gives a tank a living target, whatever its radar has chosen. It needs a battle in which tanks can move,
// since only there can the index release a hunter. Only one tank may call it at a time.
func (t *tank) retarget(index *spatial.Index, target *tank) {
	if t.target != nil {
		index.Release(t.slot, t.target.slot)
	}
	t.target = target
	t.gun.strike = index.Lock(t.seeker(), target.slot)
	t.due = 0
}

func (t *tank) seeker() spatial.Seeker {
	return spatial.Seeker{Slot: t.slot, Army: t.army.side, Kind: t.kind, Status: t.status()}
}
