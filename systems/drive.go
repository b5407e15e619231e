package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// The systems in this file plan the tanks' steps, and those in move.go take them. They look only at the tanks that
// are restless. crowd.go in package spatial says when a tank may rest.

// neighbours lists the neighbours of the tanks that will have a step to plan.
func neighbours(s *ecs.System) ecs.Run {
	index := ecs.WriteResource[spatial.Index](s)
	id := ecs.Read[rules.ID](s)
	position := ecs.Read[rules.Point](s)
	unrest := ecs.Read[unrest](s)
	probes := perWorker(s, index.NewProbe)

	return s.Query(id, position, unrest).Parallel(func(c ecs.Chunk) {
		ids := id.In(c)
		positions := position.In(c)
		for due := holding(unrest.In(c), restless); due.next(); {
			for _, i := range due.rows() {
				probes[c.Worker()].ListNeighbours(ids[i], positions[i])
			}
		}
	})
}

// advance sends the advancing tanks that have no target toward the nearest enemy.
func advance(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.WriteResource[spatial.Index](s)
	army := ecs.ReadShared[rules.Army](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	position := ecs.Read[rules.Point](s)
	alarm := ecs.Read[radarAlarm](s)
	status := ecs.Read[rules.Status](s)
	order := ecs.Read[rules.Orders](s)
	motion := ecs.Write[rules.Motion](s)
	unrest := ecs.Write[unrest](s)
	scanners := perWorker(s, index.NewScanner)

	return s.Query(army, id, kind, position, alarm, motion, unrest).Parallel(func(c ecs.Chunk) {
		side := army.Of(c)
		if !r.Advancing[side] {
			return
		}
		ids := id.In(c)
		kinds := kind.In(c)
		positions := position.In(c)
		alarms := alarm.In(c)
		statuses := status.In(c)
		orders := order.In(c)
		makeTargetlessRestless(unrest.In(c), alarms)
		for due := holding(unrest.In(c), restless); due.next(); {
			motions := fetch(motion.In(c), &due)
			for _, i := range due.rows() {
				if optional(orders, int(i)).Busy() {
					continue
				}
				m, stats := &motions[i], &r.Kinds[kinds[i]]
				before, hasTarget := m.Intention(), alarms[i] == never
				if r.Advance(m, ids[i], stats, positions[i], hasTarget, clock.now) {
					scanners[c.Worker()].Approach(m, side, positions[i], stats, optional(statuses, int(i)))
				}
				if m.Intention() != before && r.SeesNewGoals() {
					index.Muster(rules.NewBody(ids[i], stats, positions[i], m))
				}
			}
		}
	})
}

// makeTargetlessRestless ends the rest of the tanks without a target.
// Where tanks move, those are the ones whose radarAlarm is set.
func makeTargetlessRestless(tanks []unrest, alarms []radarAlarm) {
	for i, alarm := range alarms {
		tanks[i] |= flag[unrest](alarm != never)
	}
}

// drive plans each tank's step, and leaves it in its rules.Motion.
func drive(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	index := ecs.WriteResource[spatial.Index](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	status := ecs.Read[rules.Status](s)
	order := ecs.Read[rules.Orders](s)
	position := ecs.Read[rules.Point](s)
	motion := ecs.Write[rules.Motion](s)
	restlessness := ecs.Write[unrest](s)
	step := ecs.Write[stepDue](s)
	actions := ecs.Send[action](s)
	jolts := ecs.Send[jolt](s)
	probes := perWorker(s, index.NewProbe)

	return s.Query(id, kind, position, motion, restlessness, step).Parallel(func(c ecs.Chunk) {
		statuses := status.In(c)
		allOrders := order.In(c)
		unrests := restlessness.In(c)
		steps := step.In(c)
		anyUnderWay := false
		for due := holding(unrests, restless); due.next(); {
			ids := cellsOf(id.In(c), &due)
			index.ExpectDrivers(ids[:due.count])
			kinds := fetch(kind.In(c), &due)
			positions := fetch(position.In(c), &due)
			motions := fetch(motion.In(c), &due)
			for n, i := range due.rows() {
				stats := &r.Kinds[kinds[i]]
				orders := optional(allOrders, int(i))
				pace := orders.Limit(r.Pace(stats, optional(statuses, int(i))))
				plan := probes[c.Worker()].Drive(ids[n], stats, positions[i], &motions[i], pace, orders.Firm())
				anyUnderWay = anyUnderWay || plan.UnderWay
				steps[i] = flag[stepDue](plan.Changes)
				unrests[i] = flag[unrest](!plan.MayRest)
				for _, other := range plan.Jostled {
					jolts.Send(c, jolt{other})
				}
			}
		}
		if anyUnderWay {
			actions.Send(c, action{})
		}
	})
}

// jostle ends the rest of the tanks that others are about to run into. It is one job, since two jolts may share a tank.
func jostle(s *ecs.System) ecs.Run {
	index := ecs.ReadResource[spatial.Index](s)
	roster := ecs.ReadResource[roster](s)
	unrest := ecs.Write[unrest](s)
	jolts := ecs.Receive[jolt](s)

	return s.Once(func(ecs.Chunk) {
		for _, jolt := range jolts.All() {
			*unrest.Get(roster.entity(index.Slot(jolt.tank))) = restless
		}
	})
}
