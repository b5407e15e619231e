package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// fire spawns a bullet for each loaded gun that has a target.
func fire(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.ReadResource[spatial.Index](s)
	army := ecs.ReadShared[rules.Army](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	position := ecs.Read[rules.Point](s)
	aim := ecs.Read[target](s)
	status := ecs.Read[rules.Status](s)
	gun := ecs.Write[gun](s)
	alarm := ecs.Write[gunAlarm](s)
	bullets := newBulletSpawner(s)

	return s.Query(army, id, kind, position, aim, gun, alarm).Parallel(func(c ecs.Chunk) {
		now := clock.now
		side := army.Of(c)
		statuses := status.In(c)
		alarms := alarm.In(c)
		for due := ringing(alarms, now); due.next(); {
			ids := fetch(id.In(c), &due)
			kinds := fetch(kind.In(c), &due)
			positions := fetch(position.In(c), &due)
			targets := fetch(aim.In(c), &due)
			guns := fetch(gun.In(c), &due)
			targetPositions := positionsOf(index, targets, &due)
			for n, i := range due.rows() {
				if targets[i].slot == spatial.NoSlot {
					alarms[i] = never
					continue
				}
				gun := &guns[i]
				stats := &r.Kinds[kinds[i]]
				if buffs := optional(statuses, int(i)); r.Fire(&gun.reload, now, stats, buffs) {
					course := r.Shot(stats, positions[i], targetPositions[n], now)
					index.Shoot(&gun.strike, &course, stats, side.Enemy(), targets[i].slot)
					bullets.spawn(c, course, shell{
						shooter: ids[i], army: side, kind: kinds[i], boost: r.Boost(buffs), strike: gun.strike,
					})
				}
				alarms[i] = alarmUnlessNever[gunAlarm](gun.reload.Next(now, stats))
			}
		}
	})
}

// bulletSpawner adds bullets to the world at the next sync point.
type bulletSpawner struct {
	spawner *ecs.Spawner
	course  *ecs.Setter[rules.Course]
	shell   *ecs.Setter[shell]
	alarm   *ecs.Setter[flightAlarm]
}

func newBulletSpawner(s *ecs.System) *bulletSpawner {
	spawner := s.Spawner()
	return &bulletSpawner{
		spawner: spawner,
		course:  ecs.Field[rules.Course](spawner),
		shell:   ecs.Field[shell](spawner),
		alarm:   ecs.Field[flightAlarm](spawner),
	}
}

// spawn sets the bullet's alarm for the tick in which it will land. Until then, no system looks at it.
func (b *bulletSpawner) spawn(c ecs.Chunk, course rules.Course, shell shell) {
	bullet := b.spawner.Spawn(c)
	b.course.Set(bullet, course)
	b.shell.Set(bullet, shell)
	b.alarm.Set(bullet, alarmAt[flightAlarm](course.Fired+shell.strike.After))
}
