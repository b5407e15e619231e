package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// cast runs the effects of all that has been set off. They change nothing yet, but send their intents to affect.
func cast(s *ecs.System) ecs.Run {
	display := ecs.ReadResource[display](s)
	casts := ecs.Receive[effects.Cast](s)
	intents := ecs.Send[effects.Intent](s)
	flashes := ecs.Send[battle.Flash](s)
	runners := effectRunners(s)

	return casts.Parallel(func(c ecs.Chunk, batch []effects.Cast) {
		runner := runners[c.Worker()]
		runner.Reset()
		for i := range batch {
			runner.Run(&batch[i], display.impacts != nil)
		}
		sendAll(c, intents, runner.Intents)
		sendAll(c, flashes, runner.Flashes)
	})
}

// affect applies the effects' intents. It is one job, since two may share a target.
func affect(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	roster := ecs.ReadResource[roster](s)
	display := ecs.WriteResource[display](s)
	index := ecs.ReadResource[spatial.Index](s)
	ledger := ecs.WriteResource[battle.Ledger](s)
	score := ecs.WriteResource[battle.Score](s)
	army := ecs.ReadShared[rules.Army](s)
	kind := ecs.Read[rules.KindID](s)
	health := ecs.Write[rules.Health](s)
	motion := ecs.Write[rules.Motion](s)
	unrest := ecs.Write[unrest](s)
	status := ecs.Write[rules.Status](s)
	alarm := ecs.Write[statusAlarm](s)
	intents := ecs.Receive[effects.Intent](s)
	flashes := ecs.Receive[battle.Flash](s)
	deaths := ecs.Send[death](s)
	actions := ecs.Send[action](s)
	impacts := newImpactNoter(s)
	var targets *retargeter
	if r.Uses.Taunts {
		targets = newRetargeter(s)
	}
	var inOrder []effects.Intent

	return s.Once(func(c ecs.Chunk) {
		inOrder = append(inOrder[:0], intents.All()...)
		effects.Sort(inOrder)
		inOrder = effects.Record(inOrder, ledger, score, index)
		for i := range inOrder {
			intent := &inOrder[i]
			tank := roster.entities[intent.Target]
			parts := effects.Parts{
				Kind:   *kind.Get(tank),
				Health: health.Get(tank),
				Motion: motion.Get(tank),
				Status: status.Get(tank),
			}
			switch outcome := intent.Apply(r, parts, clock.now); outcome {
			case effects.Pushed:
				*unrest.Get(tank) = restless
			case effects.Buffed:
				*alarm.Get(tank) = alarmAt[statusAlarm](clock.now + 1)
			case effects.Taunted:
				targets.retarget(tank, index.Slot(intent.Caster), clock.now+1)
			case effects.Expired:
				side, _ := army.Get(tank)
				score.Expired[side]++
				impacts.note(tank, side, true)
				deaths.Send(c, death{tank: tank, slot: intent.Target, army: side})
			case effects.Hurt, effects.Destroyed:
				side, _ := army.Get(tank)
				fatal := outcome == effects.Destroyed
				actions.Send(c, action{})
				impacts.note(tank, side, fatal)
				if fatal {
					deaths.Send(c, death{tank: tank, slot: intent.Target, army: side})
				}
			}
		}
		for _, flash := range flashes.All() {
			display.impacts.Show(flash)
		}
	})
}

// effectRunners returns an effects.Runner for each worker, and declares what they read.
func effectRunners(s *ecs.System) []*effects.Runner {
	r := ecs.ReadResource[rules.Rules](s)
	index := ecs.ReadResource[spatial.Index](s)
	tanks := newLookup(s)
	return perWorker(s, func() *effects.Runner { return effects.NewRunner(r, index, tanks) })
}

func sendAll[T any](c ecs.Chunk, sender *ecs.Sender[T], events []T) {
	for _, event := range events {
		sender.Send(c, event)
	}
}
