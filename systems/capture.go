package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// capture pays the holders of the capture points, and sees who stands on each. It asks the index, and visits no tank.
func capture(s *ecs.System) ecs.Run {
	r := ecs.ReadResource[rules.Rules](s)
	clock := ecs.ReadResource[clock](s)
	index := ecs.ReadResource[spatial.Index](s)
	score := ecs.WriteResource[battle.Score](s)

	return s.Once(func(ecs.Chunk) { score.Contest(r.Commander, clock.now, index.Presence) })
}
