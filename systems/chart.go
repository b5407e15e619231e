package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// chart works out each advancing army's ways round the walls to the enemy, for advance to follow.
func chart(s *ecs.System) ecs.Run {
	index := ecs.WriteResource[spatial.Index](s)
	scanners := perWorker(s, index.NewScanner)

	return s.Range(func() int { return len(rules.Armies) }, func(c ecs.Chunk, from, to int) {
		for _, army := range rules.Armies[from:to] {
			scanners[c.Worker()].Chart(army)
		}
	})
}
