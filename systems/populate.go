package systems

import (
	"slices"

	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// bulletsPerTank is the room reserved for bullets, because growing a large table stalls a tick.
// Room that is never used is never paged in.
const bulletsPerTank = 2

// populate spawns a State's tanks and bullets.
func (b *build) populate(state *battle.State) {
	// The world's room for entities is shared by all tables, so the tanks must reserve theirs too,
	// or they would use up what is meant for the bullets.
	for _, army := range rules.Armies {
		b.tankArchetype(army).Reserve(b.rules.RoomFor(state.Score.Tanks[army]))
	}
	b.bulletArchetype().Reserve(len(state.Bullets) + bulletsPerTank*len(state.Tanks))

	b.fallen.tanks = slices.Clone(state.Fallen)
	b.roster.entities = make([]ecs.Entity, b.index.Slots())
	for _, army := range rules.Armies {
		b.spawnArmy(state.Tanks, army, state.Score.Tanks[army])
	}
	b.spawnBullets(state.Bullets)
}

// spawnArmy spawns those of some tanks that are an army's, of which there are so many.
func (b *build) spawnArmy(tanks []battle.Tank, army rules.Army, count int) {
	c := b.tankArchetype(army).SpawnBatch(count)
	row := 0
	for i := range tanks {
		if tank := &tanks[i]; tank.Army == army {
			b.placeTank(c, row, tank)
			row++
		}
	}
}

func (b *build) spawnBullets(bullets []battle.Bullet) {
	c := b.bulletArchetype().SpawnBatch(len(bullets))
	for row, bullet := range bullets {
		b.course.In(c)[row] = bullet.Course
		b.shell.In(c)[row] = shell{bullet.Shooter, bullet.Army, bullet.Kind, bullet.Boost, spatial.Untraced}
		b.flightAlarm.In(c)[row] = alarmAt[flightAlarm](b.score.Tick + 1)
	}
}

// placeTank fills a row that has just been spawned.
func (b *build) placeTank(c ecs.Chunk, row int, tank *battle.Tank) {
	now := b.score.Tick
	slot, aim := b.index.Slot(tank.ID), b.index.Slot(tank.Target)
	b.roster.entities[slot] = c.Entities()[row]
	b.id.In(c)[row] = tank.ID
	b.kind.In(c)[row] = tank.Kind
	b.position.In(c)[row] = tank.Position
	b.health.In(c)[row] = rules.Health(tank.Health)
	b.radar.In(c)[row] = rules.Radar{Due: now + tank.Radar}
	b.target.In(c)[row] = target{aim}
	b.gun.In(c)[row] = gun{rules.Reload{Due: now + tank.Reload}, spatial.Untraced}
	if tank.Motion != nil {
		b.motion.In(c)[row] = *tank.Motion
		b.unrest.In(c)[row] = restless
		b.stepDue.In(c)[row] = 1 // the state may be from the tick between planning and moving
	}
	if tank.Status != nil {
		b.status.In(c)[row] = tank.Status.Clone()
		b.statusAlarm.In(c)[row] = alarmAt[statusAlarm](now + 1)
	}
	if tank.Orders != nil {
		b.orders.In(c)[row] = tank.Orders.Clone()
	}
	if aim == spatial.NoSlot {
		b.radarAlarm.In(c)[row] = alarmAt[radarAlarm](now + max(1, tank.Radar))
	} else {
		b.gunAlarm.In(c)[row] = alarmAt[gunAlarm](now + max(1, tank.Reload))
		b.index.Hunt(slot, aim)
	}
}
