package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// The systems in this file decide which abilities go off. Those in cast.go carry them out.

// trigger sets off the abilities and buffs whose time has come.
func trigger(s *ecs.System) ecs.Run {
	clock := ecs.ReadResource[clock](s)
	index := ecs.ReadResource[spatial.Index](s)
	army := ecs.ReadShared[rules.Army](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	status := ecs.Write[rules.Status](s)
	alarm := ecs.Write[statusAlarm](s)
	casts := ecs.Send[effects.Cast](s)
	runners := effectRunners(s)
	buffers := make([][]effects.Cast, s.Workers())

	return s.Query(army, id, kind, status, alarm).Parallel(func(c ecs.Chunk) {
		now := clock.now
		side := army.Of(c)
		ids, statuses := id.In(c), status.In(c)
		alarms := alarm.In(c)
		found := buffers[c.Worker()][:0]
		for due := ringing(alarms, now); due.next(); {
			slots := slotsOf(index, ids, &due)
			kinds := fetch(kind.In(c), &due)
			for n, i := range due.rows() {
				tank := effects.Tank{ID: ids[i], Slot: slots[n], Army: side, Kind: kinds[i], Status: &statuses[i]}
				var next rules.Tick
				found, next = runners[c.Worker()].Wake(found, tank, now)
				alarms[i] = alarmUnlessNever[statusAlarm](next)
			}
		}
		sendAll(c, casts, found)
		buffers[c.Worker()] = found
	})
}

// react sets off the abilities of this tick's hits and the last tick's deaths and wounds, and ends the leases
// that are up. It is one job, since two hits may share a cooldown.
func react(s *ecs.System) ecs.Run {
	clock := ecs.ReadResource[clock](s)
	fallen := ecs.ReadResource[fallen](s)
	ledger := ecs.WriteResource[battle.Ledger](s)
	ecs.Write[rules.Status](s) // the runner starts cooldowns
	hits := ecs.Receive[effects.Hit](s)
	casts := ecs.Send[effects.Cast](s)
	intents := ecs.Send[effects.Intent](s)
	runner := effectRunners(s)[0]
	var landed []effects.Hit // a copy, since the runner reorders them
	var found []effects.Cast

	return s.Once(func(c ecs.Chunk) {
		landed = append(landed[:0], hits.All()...)
		runner.Reset()
		found = runner.React(found[:0], landed, fallen.tanks, ledger, clock.now)
		sendAll(c, casts, found)
		sendAll(c, intents, runner.Intents)
	})
}

// mourn keeps the destroyed tanks whose death sets something off, for react in the next tick.
func mourn(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	fallen := ecs.WriteResource[fallen](s)
	id := ecs.Read[rules.ID](s)
	kind := ecs.Read[rules.KindID](s)
	position := ecs.Read[rules.Point](s)
	deaths := ecs.Receive[death](s)

	return s.Once(func(ecs.Chunk) {
		fallen.tanks = fallen.tanks[:0]
		for _, dead := range deaths.All() {
			if r.Has(*kind.Get(dead.tank), rules.Death) {
				fallen.tanks = append(fallen.tanks, battle.Fallen{
					ID:       *id.Get(dead.tank),
					Army:     dead.army,
					Kind:     *kind.Get(dead.tank),
					Position: *position.Get(dead.tank),
				})
			}
		}
	})
}
