package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// radar finds targets. Only a tank without a living target has its radarAlarm set.
func radar(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.WriteResource[spatial.Index](s)
	army := ecs.ReadShared[rules.Army](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	status := ecs.Read[rules.Status](s)
	radar := ecs.Write[rules.Radar](s)
	aim := ecs.Write[target](s)
	gun := ecs.Write[gun](s)
	alarm := ecs.Write[radarAlarm](s)
	fireAlarm := ecs.Write[gunAlarm](s)
	scan := scanner(s, index)

	// After a failed scan the index says when another could succeed, so the radar can sleep until then.
	// It can't know that where tanks move, and the exhaustive radar doesn't ask it.
	maySleep := *ecs.ReadResource[battle.Radar](s) == battle.Indexed && !r.Mobile()

	return s.Query(army, id, kind, radar, aim, gun, alarm, fireAlarm).Parallel(func(c ecs.Chunk) {
		now := clock.now
		side := army.Of(c)
		statuses := status.In(c)
		alarms := alarm.In(c)
		for due := ringing(alarms, now); due.next(); {
			slots := slotsOf(index, id.In(c), &due)
			if r.Mobile() {
				index.ExpectSeekers(side, slots[:due.count])
			}
			kinds := fetch(kind.In(c), &due)
			radars := fetch(radar.In(c), &due)
			targets := fetch(aim.In(c), &due)
			guns := fetch(gun.In(c), &due)
			fireAlarms := fetch(fireAlarm.In(c), &due)
			for n, i := range due.rows() {
				seeker := spatial.Seeker{
					Slot: slots[n], Army: side, Kind: &r.Kinds[kinds[i]], Status: optional(statuses, int(i)),
				}
				found := spatial.NoSlot
				if radars[i].Ready(now, seeker.Kind) {
					found = scan(c, seeker, now)
					radars[i].Asleep = found == spatial.NoSlot && maySleep
				}
				targets[i].slot = found
				alarms[i] = never
				if found != spatial.NoSlot {
					guns[i].strike = index.Lock(seeker, found)
					fireAlarms[i] = alarmAt[gunAlarm](max(now, guns[i].reload.Due))
				} else if !radars[i].Asleep {
					alarms[i] = alarmAt[radarAlarm](radars[i].Due)
				}
			}
		}
	})
}

// scanFunc returns a tank's new target, or spatial.NoSlot. The chunk says which worker is asking.
type scanFunc func(c ecs.Chunk, seeker spatial.Seeker, now rules.Tick) spatial.Slot

// scanner returns the battle's radar, with a spatial.Scanner for each worker.
func scanner(s *ecs.System, index *spatial.Index) scanFunc {
	scanners := perWorker(s, index.NewScanner)
	if ecs.ReadResource[rules.Rules](s).Uses.Gunnery { // a kind may prefer the weakest
		tanks := newLookup(s)
		for _, each := range scanners {
			each.HealthOf = tanks.Health
		}
	}
	if *ecs.ReadResource[battle.Radar](s) == battle.Exhaustive {
		return exhaustiveScanner(s, scanners)
	}
	return func(c ecs.Chunk, seeker spatial.Seeker, now rules.Tick) spatial.Slot {
		return scanners[c.Worker()].Find(seeker, now)
	}
}

// exhaustiveScanner measures every enemy, by going down two columns of the enemy's table.
func exhaustiveScanner(s *ecs.System, scanners []*spatial.Scanner) scanFunc {
	army := ecs.ReadShared[rules.Army](s)
	id := ecs.Read[rules.ID](s)
	position := ecs.Read[rules.Point](s)
	armies := [2]*ecs.Query{
		rules.Red:   s.Query(id, position, army.Is(rules.Red)),
		rules.Green: s.Query(id, position, army.Is(rules.Green)),
	}

	return func(c ecs.Chunk, seeker spatial.Seeker, now rules.Tick) spatial.Slot {
		measureEnemies := func(ruler spatial.Ruler, contacts []spatial.Contact) []spatial.Contact {
			for enemies := range armies[seeker.Army.Enemy()].Chunks() {
				contacts = measure(contacts, ruler, id.In(enemies), position.In(enemies))
			}
			return contacts
		}
		return scanners[c.Worker()].Sweep(seeker, now, measureEnemies)
	}
}

// measure is never inlined, so that its loop has the processor's registers to itself.
//
//go:noinline
func measure(contacts []spatial.Contact, ruler spatial.Ruler, ids []rules.ID, places []rules.Point) []spatial.Contact {
	for i, at := range places {
		contacts = append(contacts, ruler.Measure(ids[i], at))
	}
	return contacts
}

// perWorker returns working memory for each worker.
func perWorker[T any](s *ecs.System, create func() T) []T {
	each := make([]T, s.Workers())
	for worker := range each {
		each[worker] = create()
	}
	return each
}
