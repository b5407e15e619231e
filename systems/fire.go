package systems

import (
	"metalrain/ecs"
	"metalrain/internal/rules"
	"metalrain/internal/spatial"
)

// fire spawns a bullet for each loaded gun that has a target.
func fire(s *ecs.System) ecs.Run {
	r, clock, index := ecs.ReadResource[rules.Rules](s), ecs.ReadResource[clock](s), ecs.ReadResource[spatial.Index](s)
	army, id, kind := ecs.ReadShared[rules.Army](s), ecs.Read[rules.ID](s), ecs.Read[rules.KindID](s)
	position, aim := ecs.Read[rules.Point](s), ecs.Read[target](s)
	gun, alarm := ecs.Write[gun](s), ecs.Write[gunAlarm](s)
	bullets := s.Spawner()
	newCourse, newShell, newAlarm := ecs.Field[rules.Course](bullets), ecs.Field[shell](bullets), ecs.Field[flightAlarm](bullets)

	return s.Query(army, id, kind, position, aim, gun, alarm).Parallel(func(c ecs.Chunk) {
		now, alarms := clock.now, alarm.In(c)
		for i := range ringing(alarms, now) {
			target, gun, kind := aim.In(c)[i].slot, &gun.In(c)[i], kind.In(c)[i]
			if target == spatial.NoSlot {
				alarms[i] = never
				continue
			}
			if !gun.reload.Ready(now, &r.Kinds[kind]) {
				continue
			}
			alarms[i] = alarmAt[gunAlarm](gun.reload.Due)

			course := r.Aim(position.In(c)[i], index.Position(target), now)
			if index.Stale(gun.strike) {
				gun.strike = index.Trace(&course, army.Of(c).Enemy(), now, target)
			}
			bullet := bullets.Spawn(c)
			newCourse.Set(bullet, course)
			newShell.Set(bullet, shell{id.In(c)[i], army.Of(c), kind, gun.strike})
			newAlarm.Set(bullet, alarmAt[flightAlarm](now+gun.strike.After))
		}
	})
}
