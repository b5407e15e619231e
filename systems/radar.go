package systems

import (
	"metalrain/ecs"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
	"metalrain/internal/spatial"
)

// radar finds targets for the tanks that have none.
func radar(s *ecs.System) ecs.Run {
	r, clock, index := ecs.ReadResource[rules.Rules](s), ecs.ReadResource[clock](s), ecs.WriteResource[spatial.Index](s)
	army, kind, slot := ecs.ReadShared[rules.Army](s), ecs.Read[rules.KindID](s), ecs.Read[spatial.Slot](s)
	radar, aim, gun := ecs.Write[rules.Radar](s), ecs.Write[target](s), ecs.Write[gun](s)
	alarm, trigger := ecs.Write[radarAlarm](s), ecs.Write[gunAlarm](s)
	scan, failureLasts := scanner(s, index), *ecs.ReadResource[battle.Radar](s) == battle.Indexed

	return s.Query(army, kind, slot, radar, aim, gun, alarm, trigger).Parallel(func(c ecs.Chunk) {
		now, alarms := clock.now, alarm.In(c)
		for i := range ringing(alarms, now) {
			seeker := spatial.Seeker{Slot: slot.In(c)[i], Army: army.Of(c), Kind: &r.Kinds[kind.In(c)[i]]}
			radar, aim, gun := &radar.In(c)[i], &aim.In(c)[i], &gun.In(c)[i]
			if index.Alive(aim.slot) {
				alarms[i] = never
				continue
			}
			aim.slot = spatial.NoSlot
			if radar.Ready(now, seeker.Kind) {
				aim.slot = scan(c, seeker, now)
				radar.Asleep = aim.slot == spatial.NoSlot && failureLasts
			}
			switch {
			case aim.slot != spatial.NoSlot:
				gun.strike = index.Lock(seeker, aim.slot)
				alarms[i], trigger.In(c)[i] = never, alarmAt[gunAlarm](max(now, gun.reload.Due))
			case radar.Asleep:
				alarms[i] = never
			default:
				alarms[i] = alarmAt[radarAlarm](radar.Due)
			}
		}
	})
}

// scanner returns the battle's radar, with a spatial.Scanner for each worker.
func scanner(s *ecs.System, index *spatial.Index) func(ecs.Chunk, spatial.Seeker, rules.Tick) spatial.Slot {
	scanners := make([]*spatial.Scanner, s.Workers())
	for worker := range scanners {
		scanners[worker] = index.NewScanner()
	}
	if *ecs.ReadResource[battle.Radar](s) == battle.Indexed {
		return func(c ecs.Chunk, seeker spatial.Seeker, now rules.Tick) spatial.Slot {
			return scanners[c.Worker()].Find(seeker, now)
		}
	}

	army, id, position := ecs.ReadShared[rules.Army](s), ecs.Read[rules.ID](s), ecs.Read[rules.Point](s)
	armies := [2]*ecs.Query{s.Query(id, position, army.Is(rules.Red)), s.Query(id, position, army.Is(rules.Green))}
	return func(c ecs.Chunk, seeker spatial.Seeker, now rules.Tick) spatial.Slot {
		return scanners[c.Worker()].Sweep(seeker, now, func(ruler spatial.Ruler, contacts []spatial.Contact) []spatial.Contact {
			for enemies := range armies[seeker.Army.Enemy()].Chunks() {
				contacts = measure(contacts, ruler, id.In(enemies), position.In(enemies))
			}
			return contacts
		})
	}
}

// measure is kept apart so that its loop has the registers to itself.
//
//go:noinline
func measure(contacts []spatial.Contact, ruler spatial.Ruler, ids []rules.ID, positions []rules.Point) []spatial.Contact {
	for i, position := range positions {
		contacts = append(contacts, ruler.Measure(ids[i], position))
	}
	return contacts
}
