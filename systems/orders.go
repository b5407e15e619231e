package systems

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Occupied reports whether a tank at this point would overlap another, or the place of one that is on its way.
func (b *build) Occupied(at rules.Point) bool {
	return b.index.Occupied(at) || b.ledger.Reserves(b.rules, at)
}

// Ledger returns the build's own.
func (b *build) Ledger() *battle.Ledger { return &b.ledger }

// SetScore replaces the battle's totals.
func (b *build) SetScore(score battle.Score) { b.score = score }

// SetOrders replaces a living tank's orders and motion.
func (b *build) SetOrders(id rules.ID, orders rules.Orders, motion rules.Motion) {
	tank := b.roster.entity(b.index.Slot(id))
	*b.orders.Get(tank) = orders
	*b.motion.Get(tank) = motion
	*b.unrest.Get(tank) = restless
	b.index.Muster(rules.NewBody(id, &b.rules.Kinds[*b.kind.Get(tank)], *b.position.Get(tank), &motion))
}

// Enlist adds new tanks.
func (b *build) Enlist(tanks []battle.Tank) {
	if b.index.Crowds(tanks) {
		b.endAllRest()
	}
	b.regroup(tanks...)
	var counts [2]int
	for i := range tanks {
		counts[tanks[i].Army]++
	}
	for _, army := range rules.Armies {
		b.spawnArmy(tanks, army, counts[army])
		b.score.Tanks[army] += counts[army]
	}
}

func (b *build) endAllRest() {
	for c := range b.tanks.Chunks() {
		unrests := b.unrest.In(c)
		for i := range unrests {
			unrests[i] = restless
		}
	}
}
