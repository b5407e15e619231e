package systems

import (
	"slices"

	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// regroup has the index built again, and brings up to date all that rests on the old one.
func (b *build) regroup(newcomers ...battle.Tank) {
	renumbering := b.index.Regroup(newcomers...)
	next := b.score.Tick + 1
	b.roster.entities = slices.Grow(b.roster.entities[:0], b.index.Slots())[:b.index.Slots()]
	clear(b.roster.entities)
	for c := range b.tanks.Chunks() {
		b.renumber(c, renumbering)
		alarms, kinds := b.statusAlarm.In(c), b.kind.In(c)
		for i := range alarms {
			if b.rules.Has(kinds[i], rules.EnemyInRange) { // a newcomer may be in range
				alarms[i] = alarmAt[statusAlarm](next)
			}
		}
	}
	for c := range b.bullets.Chunks() {
		shells, alarms := b.shell.In(c), b.flightAlarm.In(c)
		for i := range shells {
			shells[i].strike = b.index.Doubt(shells[i].strike, renumbering)
			alarms[i] = alarmAt[flightAlarm](next)
		}
	}
}

// renumber follows some tanks, and their targets, into a regrouped index.
func (b *build) renumber(c ecs.Chunk, renumbering spatial.Renumbering) {
	ids, targets, guns := b.id.In(c), b.target.In(c), b.gun.In(c)
	radars, alarms := b.radar.In(c), b.radarAlarm.In(c)
	for i, tank := range c.Entities() {
		slot := b.index.Slot(ids[i])
		b.roster.entities[slot] = tank
		guns[i].strike = spatial.Untraced
		if radars[i].Asleep && !b.index.Sealed(ids[i]) {
			alarms[i] = alarmAt[radarAlarm](b.score.Tick + 1)
		}
		targets[i].slot = renumbering.Of(targets[i].slot)
		if targets[i].slot != spatial.NoSlot {
			b.index.Hunt(slot, targets[i].slot)
		}
	}
}
