package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// follow has the tanks that have orders follow them.
func follow(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.WriteResource[spatial.Index](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	position := ecs.Read[rules.Point](s)
	aim := ecs.Read[target](s)
	status := ecs.Read[rules.Status](s)
	order := ecs.Write[rules.Orders](s)
	motion := ecs.Write[rules.Motion](s)
	unrest := ecs.Write[unrest](s)
	sightings := ecs.Send[sighting](s)
	scanners := perWorker(s, index.NewScanner)

	return s.Query(id, kind, position, aim, order, motion, unrest).Parallel(func(c ecs.Chunk) {
		ids, kinds, positions, targets := id.In(c), kind.In(c), position.In(c), aim.In(c)
		orders, motions, unrests := order.In(c), motion.In(c), unrest.In(c)
		for i, entity := range c.Entities() {
			if !orders[i].Busy() {
				continue
			}
			tank := rules.Follower{
				ID: ids[i], Kind: &r.Kinds[kinds[i]], At: positions[i], HasTarget: index.Alive(targets[i].slot),
				Motion: &motions[i], Orders: &orders[i],
			}
			quarry, changed := scanners[c.Worker()].Follow(&tank, optional(status.In(c), i), clock.now)
			if changed {
				unrests[i] = restless
			}
			if quarry != spatial.NoSlot && quarry != targets[i].slot {
				sightings.Send(c, sighting{hunter: entity, quarry: quarry})
			}
		}
	})
}

// engage makes the quarries that have been sighted their pursuers' targets. It is one job, since two may share one.
func engage(s *ecs.System) ecs.Run {
	clock := ecs.ReadResource[clock](s)
	sightings := ecs.Receive[sighting](s)
	targets := newRetargeter(s)

	return s.Once(func(ecs.Chunk) {
		for _, sighting := range sightings.All() {
			targets.retarget(sighting.hunter, sighting.quarry, clock.now)
		}
	})
}
