package systems

import (
	"fmt"
	"iter"

	"metalrain/ecs"
	"metalrain/internal/builds/scheduled"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Tanks yields the living tanks.
func (b *build) Tanks() iter.Seq[battle.Tank] { return scheduled.Rows(b.tanks, b.tankState) }

// Tank returns a tank, if it is alive.
func (b *build) Tank(id rules.ID) (battle.Tank, bool) {
	if c, alive := b.world.Row(b.roster.entity(b.index.Slot(id))); alive {
		return b.tankState(c, 0), true
	}
	return battle.Tank{}, false
}

// Fallen lists the deaths that are yet to set off their abilities.
func (b *build) Fallen() []battle.Fallen { return b.fallen.tanks }

// Bullets yields the bullets in flight.
func (b *build) Bullets() iter.Seq[battle.Bullet] { return scheduled.Rows(b.bullets, b.bulletState) }

func (b *build) tankState(c ecs.Chunk, row int) battle.Tank {
	now := b.score.Tick
	kind := b.kind.In(c)[row]
	tank := battle.Tank{
		ID:       b.id.In(c)[row],
		Army:     b.army.Of(c),
		Kind:     kind,
		Position: b.position.In(c)[row],
		Health:   int32(b.health.In(c)[row]),
		Radar:    b.radar.In(c)[row].Countdown(now, &b.rules.Kinds[kind]),
		Reload:   b.gun.In(c)[row].reload.Countdown(now),
		Motion:   optional(b.motion.In(c), row),
		Status:   optional(b.status.In(c), row),
		Orders:   optional(b.orders.In(c), row),
	}
	// A target that died in this tick stays in the column until the radar system next runs.
	if aim := b.target.In(c)[row].slot; b.index.Alive(aim) {
		tank.Target = b.index.ID(aim)
	}
	return tank
}

func (b *build) bulletState(c ecs.Chunk, row int) battle.Bullet {
	return b.shell.In(c)[row].bullet(&b.course.In(c)[row])
}

// Validate checks that the index and the roster agree with the world.
func (b *build) Validate() error {
	if err := b.index.Validate(b.Tanks()); err != nil {
		return err
	}
	for c := range b.tanks.Chunks() {
		for row, id := range b.id.In(c) {
			if b.roster.entity(b.index.Slot(id)) != c.Entities()[row] {
				return fmt.Errorf("tank %d: the roster has another entity in its slot", id)
			}
		}
	}
	return nil
}
