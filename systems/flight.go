package systems

import (
	"metalrain/ecs"
	"metalrain/internal/rules"
	"metalrain/internal/spatial"
)

// flight lands the bullets whose time has come. One whose victim has died meanwhile flies on.
func flight(s *ecs.System) ecs.Run {
	r, clock, index := ecs.ReadResource[rules.Rules](s), ecs.ReadResource[clock](s), ecs.ReadResource[spatial.Index](s)
	course, shell, alarm := ecs.Read[rules.Course](s), ecs.Write[shell](s), ecs.Write[flightAlarm](s)
	landings, commands := ecs.Send[landing](s), s.Commands()

	return s.Query(course, shell, alarm).Parallel(func(c ecs.Chunk) {
		now, alarms, courses, shells := clock.now, alarm.In(c), course.In(c), shell.In(c)
		for i := range ringing(alarms, now) {
			course, shell := &courses[i], &shells[i]
			if index.Stale(shell.strike) {
				shell.strike = index.Trace(course, shell.army.Enemy(), now, shell.strike.Victim)
			}
			if due := course.Fired + shell.strike.After; due > now {
				alarms[i] = alarmAt[flightAlarm](due)
				continue
			}
			landings.Send(c, landing{shell.strike.Victim, r.Kinds[shell.kind].Damage})
			commands.Despawn(c, c.Entities()[i])
		}
	})
}
