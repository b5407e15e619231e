package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// flight lands the bullets whose time has come. One whose victim has died meanwhile is traced again, and flies on.
// So is one that a beat has brought near an enemy.
func flight(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.ReadResource[spatial.Index](s)
	course := ecs.Read[rules.Course](s)
	shell := ecs.Write[shell](s)
	alarm := ecs.Write[flightAlarm](s)
	ground := newLander(s)
	commands := s.Commands()
	probes := perWorker(s, index.NewProbe)
	stale := make([][batchSize]spatial.Flight, s.Workers())

	return s.Query(course, shell, alarm).Parallel(func(c ecs.Chunk) {
		now := clock.now
		alarms := alarm.In(c)
		moved := r.Mobile() && now.IsBeat()
		if moved {
			ringIfNear(alarms, course.In(c), shell.In(c), index, now)
		}
		for due := ringing(alarms, now); due.next(); {
			courses := fetch(course.In(c), &due)
			shells := fetch(shell.In(c), &due)
			bullets := fetch(c.Entities(), &due)
			flights := stale[c.Worker()][:0]
			for _, i := range due.rows() {
				if shell := &shells[i]; moved || index.Stale(shell.strike) {
					flights = append(flights, spatial.Flight{
						Course: &courses[i], Enemy: shell.army.Enemy(), Kind: shell.kind, Strike: &shell.strike,
					})
				}
			}
			probes[c.Worker()].Trace(flights, now)
			for _, i := range due.rows() {
				course, shell := &courses[i], &shells[i]
				if lands := course.Fired + shell.strike.After; lands > now {
					alarms[i] = alarmAt[flightAlarm](lands)
					continue
				}
				ground.land(c, course, shell)
				commands.Despawn(c, bullets[i])
			}
		}
	})
}

// lander tells the later systems of the end of a flight.
type lander struct {
	rules    *rules.Rules
	victims  *lookup // nil unless a buff can change the damage
	landings *ecs.Sender[landing]
	hits     *ecs.Sender[effects.Hit]
}

func newLander(s *ecs.System) *lander {
	l := &lander{
		rules:    ecs.ReadResource[rules.Rules](s),
		landings: ecs.Send[landing](s),
		hits:     ecs.Send[effects.Hit](s),
	}
	if l.rules.Uses.DamageScales {
		l.victims = newLookup(s)
	}
	return l
}

func (l *lander) land(c ecs.Chunk, course *rules.Course, shell *shell) {
	victim, damage := shell.strike.Victim, l.rules.Kinds[shell.kind].Damage
	if l.victims != nil && victim != spatial.NoSlot {
		damage = l.rules.Harm(damage, shell.boost, l.victims.Status(victim))
	}
	l.landings.Send(c, landing{victim: victim, damage: damage, army: shell.army.Enemy(), by: shell.kind})
	if l.rules.HasAbilities && effects.Heeds(l.rules, shell.kind, victim) {
		l.hits.Send(c, effects.Hit{Bullet: shell.bullet(course), Victim: victim, Damage: damage})
	}
}

// ringIfNear rings the alarms of the bullets that a beat has brought near an enemy.
func ringIfNear(alarms []flightAlarm, courses []rules.Course, shells []shell, index *spatial.Index, now rules.Tick) {
	ring := alarmAt[flightAlarm](now)
	for i, alarm := range alarms {
		if index.Near(&courses[i], shells[i].army.Enemy(), now) != 0 {
			alarm = ring
		}
		alarms[i] = alarm // always, so that the compiler needs no branch
	}
}
