package oop

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Occupied reports whether a tank at this point would overlap another, or the place of one that is on its way.
func (f *battlefield) Occupied(at rules.Point) bool {
	return f.index.Occupied(at) || f.ledger.Reserves(f.rules, at)
}

// Ledger returns the battlefield's own.
func (f *battlefield) Ledger() *battle.Ledger { return &f.ledger }

// SetScore replaces the battle's totals.
func (f *battlefield) SetScore(score battle.Score) { f.score = score }

// SetOrders replaces a living tank's orders and motion.
func (f *battlefield) SetOrders(id rules.ID, orders rules.Orders, motion rules.Motion) {
	t := f.bySlot[f.index.Slot(id)]
	*f.staff.ordersOf(t) = orders
	*t.motion = motion
	t.resting = false
	f.index.Muster(t.body())
}

// Enlist adds new tanks.
func (f *battlefield) Enlist(tanks []battle.Tank) {
	if f.index.Crowds(tanks) {
		for t := range f.tanks {
			t.resting = false
		}
	}
	f.regroup(tanks...)
	for i := range tanks {
		f.addTank(&tanks[i])
		f.score.Tanks[tanks[i].Army]++
	}
}

// regroup has the index built again, and brings up to date all that rests on the old one.
func (f *battlefield) regroup(newcomers ...battle.Tank) {
	renumbering := f.index.Regroup(newcomers...)
	f.bySlot = slices.Grow(f.bySlot[:0], f.index.Slots())[:f.index.Slots()]
	clear(f.bySlot)
	for t := range f.tanks {
		t.renumber(f, renumbering)
		if t.powers != nil && f.rules.Has(t.kindID, rules.EnemyInRange) {
			t.powers.due = 0 // a newcomer may be in range
		}
	}
	for _, b := range f.bullets {
		b.strike, b.due = f.index.Doubt(b.strike, renumbering), 0
	}
}

// renumber follows the tank, and its target, into a regrouped index.
func (t *tank) renumber(f *battlefield, renumbering spatial.Renumbering) {
	t.slot = renumbering.Of(t.slot)
	f.bySlot[t.slot] = t
	t.gun.strike = spatial.Untraced
	if t.radar.Asleep && !f.index.Sealed(t.id) {
		t.alert()
	}
	if t.target != nil {
		f.index.Hunt(t.slot, f.index.Slot(t.target.id))
	}
}
