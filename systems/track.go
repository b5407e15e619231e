package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// track drops the targets that have left a tank's range or gone behind a friend.
func track(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.ReadResource[spatial.Index](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	army := ecs.ReadShared[rules.Army](s)
	status := ecs.Read[rules.Status](s)
	gun := ecs.Read[gun](s)
	aim := ecs.Write[target](s)
	alarm := ecs.Write[radarAlarm](s)
	escapes := ecs.Send[escape](s)
	probes := perWorker(s, index.NewProbe)

	return s.Query(army, id, kind, gun, aim, alarm).Parallel(func(c ecs.Chunk) {
		now := clock.now
		ids := id.In(c)
		kinds := kind.In(c)
		statuses := status.In(c)
		targets := aim.In(c)
		alarms := alarm.In(c)
		probe := probes[c.Worker()]
		guns := gun.In(c)
		var due dueRows
		for nextAtRisk(&due, r, kinds, guns, alarms, now) {
			hunters := slotsOf(index, ids, &due)
			for _, i := range due.rows() {
				index.ExpectTarget(targets[i].slot)
			}
			index.ExpectSeekers(army.Of(c), hunters[:due.count])
			for n, i := range due.rows() {
				stats, buffs := &r.Kinds[kinds[i]], optional(statuses, int(i))
				if !probe.Keeps(hunters[n], targets[i].slot, stats, buffs, guns[i].reload, now) {
					escapes.Send(c, escape{hunter: hunters[n], target: targets[i].slot})
					targets[i].slot = spatial.NoSlot
					alarms[i] = alarmAt[radarAlarm](now)
				}
			}
		}
	})
}

// nextAtRisk finds the next batch of tanks that the beat may have cost their targets, and reports whether there is one.
func nextAtRisk(
	due *dueRows, r *rules.Rules, kinds []rules.KindID, guns []gun, alarms []radarAlarm, now rules.Tick,
) bool {
	row := due.from
	for due.count = 0; row < len(guns) && due.count < batchSize; row++ {
		hasTarget := alarms[row] == never
		if spatial.MayLose(&r.Kinds[kinds[row]], guns[row].reload, now) && hasTarget {
			due.take(row)
		}
	}
	due.from = row
	return due.count > 0
}

// release tells the index of the targets that have been dropped. It is one job, since two hunters may share one.
func release(s *ecs.System) ecs.Run {
	index := ecs.WriteResource[spatial.Index](s)
	escapes := ecs.Receive[escape](s)

	return s.Once(func(ecs.Chunk) {
		for _, escape := range escapes.All() {
			index.Release(escape.hunter, escape.target)
		}
	})
}
