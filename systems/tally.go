package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/spatial"
)

// tally counts the damage of this tick's bullets and abilities, by the kind that did it.
func tally(s *ecs.System) ecs.Run {
	index := ecs.ReadResource[spatial.Index](s)
	ledger := ecs.WriteResource[battle.Ledger](s)
	landings := ecs.Receive[landing](s)
	intents := ecs.Receive[effects.Intent](s)

	return s.Once(func(ecs.Chunk) {
		for _, hit := range landings.All() {
			if hit.victim != spatial.NoSlot {
				ledger.Dealt.Add(hit.army.Enemy(), hit.by, hit.damage)
			}
		}
		effects.Tally(ledger.Dealt, intents.All(), index)
	})
}
