package battletest

import (
	"math/rand/v2"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// AddWalls puts up to so many walls among the tanks of a random setup without commanders, though on none of them.
func AddWalls(random *rand.Rand, setup *battle.Setup, most int) {
	r := &setup.Rules
	tanks := battle.Deploy(setup).Tanks
	field := r.Arena()
	for range 20 * most {
		length := func() int64 { return r.TankRadius * oneOf[int64](random, 1, 1, 4, 15) }
		offset := func() int64 { return random.Int64N(16*r.TankRadius) - 8*r.TankRadius }
		beside := tanks[random.IntN(len(tanks))].Position.Vector().Plus(rules.Vector{X: offset(), Y: offset()})
		size := rules.Vector{X: length(), Y: length()}
		wall := rules.Box{Min: field.Nearest(beside), Max: field.Nearest(beside.Plus(size))}
		standsInIt := func(tank battle.Tank) bool { return r.Berth(wall).Contains(tank.Position) }
		isFlat := wall.Min.X == wall.Max.X || wall.Min.Y == wall.Max.Y
		if len(r.Walls) < most && !isFlat && !slices.ContainsFunc(tanks, standsInIt) {
			r.Walls = append(r.Walls, wall)
		}
	}
}
