package battletest

import (
	"math/rand/v2"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// RandomCommanderSetup returns a match in an arena so small that tanks crowd each other and its edges.
func RandomCommanderSetup(random *rand.Rand) *battle.Setup {
	radius := oneOf[int64](random, 10, 37, 1000, 1000, 1_000_000)
	setup := &battle.Setup{Rules: randomRules(random, radius)}
	Mobilize(random, setup)
	r := &setup.Rules
	r.Advancing[rules.Red] = false
	for i := range r.Kinds {
		r.Kinds[i].Cost = 1 + random.Int64N(9)
	}
	corner := rules.Point{
		X: int32(radius * oneOf[int64](random, 8, 40)),
		Y: int32(radius * oneOf[int64](random, 1, 20)),
	}
	r.Commander = &rules.Commander{
		Energy: 100, Waves: 5, WaveEnergy: 60, WaveTicks: 50,
		Arena: rules.Box{Min: rules.Point{X: -corner.X, Y: -corner.Y}, Max: corner}, ZoneDepth: int64(corner.X) * 2 / 3,
		ArrivalTicks: oneOf[rules.Tick](random, 0, 1, 17, 60),
		CaptureTicks: oneOf[rules.Tick](random, 1, 20, 60),
		VictoryTicks: oneOf[rules.Tick](random, 0, 200, 3000),
	}
	for range oneOf(random, 0, 1, 3, rules.MaxCapturePoints) {
		r.Commander.Points = append(r.Commander.Points, rules.CapturePoint{
			At:     r.Arena().Nearest(randomPlace(random, r).Vector()),
			Radius: radius * oneOf[int64](random, 1, 4, 15, 30),
			Income: oneOf[int64](random, 0, 333, 5000),
		})
	}
	for range oneOf(random, 0, 0, 1, 5) {
		r.Walls = append(r.Walls, randomWall(random, r))
	}
	return setup
}

// randomWall returns a wall that may cross others, or cut the arena in two.
func randomWall(random *rand.Rand, r *rules.Rules) rules.Box {
	from := randomPlace(random, r)
	side := func() int32 { return int32(r.TankRadius * oneOf[int64](random, 1, 1, 4, 15)) }
	return rules.Box{Min: from, Max: rules.Point{X: from.X + side(), Y: from.Y + side()}}
}

// randomPlace returns a point that is often one that others get too, or on the arena's edge, or just beyond it.
func randomPlace(random *rand.Rand, r *rules.Rules) rules.Point {
	corner := r.Arena().Max
	along := func(half int32) int32 {
		return oneOf(random, 0, half, -half-1, random.Int32N(2*half)-half, random.Int32N(2*half)-half)
	}
	return rules.Point{X: along(corner.X), Y: along(corner.Y)}
}

// RandomCommand returns a command that may well be refused.
func RandomCommand(random *rand.Rand, r *rules.Rules, score battle.Score) battle.Command {
	someTank := func() rules.ID { return rules.ID(random.IntN(int(score.LastID)+3) - 1) }
	return battle.Command{
		Tick: score.Tick,
		Army: oneOf(random, rules.Red, rules.Green),
		Verb: oneOf(random, battle.Buy, battle.Buy, battle.Buy, battle.Move, battle.Move, battle.AttackMove,
			battle.AttackMove, battle.Attack, battle.Attack, battle.Attack, battle.Hold,
			oneOf(random, battle.Stop, battle.Stop, battle.Rally, battle.NoRally)),
		Kind:   rules.KindID(random.IntN(len(r.Kinds) + 1)),
		Tank:   someTank(),
		At:     randomPlace(random, r),
		Target: someTank(),
		Pace:   oneOf(random, 0, 0, 0, 1, r.TankRadius/2),
		Queued: random.IntN(3) == 0,
	}
}
