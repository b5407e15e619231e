package match_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// yard is split by a wall with a way round its north end. Tank 1 is a green one, far from everything.
func yard(t *testing.T) scene {
	t.Helper()
	s := newScene(t, `{"commander": {"energy": 5000, "arena": [200, 60], "zone": 100},
		"walls": [{"from": [-1, -31], "to": [1, 15]}],
		"kinds": {"dummy": {"gun": false, "range": 1, "health": 30},
			"gunner": {"range": 10, "speed": 5, "damage": 10, "shotsPerSecond": 1, "radarSeconds": 0.05}}}`)
	s.buy(rules.Green, "dummy", 100, 30)
	return s
}

func TestAnAttackerDrivesRoundAWallToAQuarryThatIsInRange(t *testing.T) {
	s := yard(t)
	gunner, quarry := s.buy(rules.Red, "gunner", -3, 0), s.buy(rules.Green, "dummy", 3, 0)
	s.obey(battle.Command{Verb: battle.Attack, Tank: gunner, Target: quarry})
	s.play(12)
	if score := s.Score(); s.isAlive(quarry) || score.Shots != score.Hits {
		t.Errorf("the gunner is at %v, after %d shots and %d hits", s.tank(gunner).Position, score.Shots, score.Hits)
	}
}

func TestAnAttackMoveKeepsItsDestinationThroughAFightAtACorner(t *testing.T) {
	s := yard(t)
	gunner, dummy := s.buy(rules.Red, "gunner", -10, 0), s.buy(rules.Green, "dummy", 0, 22)
	s.obey(battle.Command{Verb: battle.AttackMove, Tank: gunner, At: at(10, 0)})
	s.play(15)
	s.wantAt(gunner, at(10, 0))
	if s.isAlive(dummy) {
		t.Error("the dummy lives")
	}
}

func TestAGroupPassesWaypointsBehindAWallAndInIt(t *testing.T) {
	s := yard(t)
	goals := map[rules.ID]rules.Point{}
	for i := range 25 {
		x, y := float64(-20+i/5*3), float64(-20+i%5*3)
		id := s.buy(rules.Red, "gunner", x, y)
		goals[id] = at(x+50, y)
		for _, to := range []rules.Point{at(-0.5, 0), at(4, -10), goals[id]} {
			s.obey(battle.Command{Verb: battle.Move, Tank: id, At: to, Queued: true})
		}
	}
	s.play(60)
	for id, goal := range goals {
		s.wantAt(id, goal)
		s.wantQueue(id)
	}
}

func TestAPursuerGetsPastAFriendThatHoldsTheOnlyDoor(t *testing.T) {
	s := newScene(t, `{"commander": {"energy": 99, "arena": [100, 60], "zone": 50},
		"kinds": {"k": {"range": 1, "speed": 5}},`+
		wallList([4]float64{-9, 1.1, -5, 40}, [4]float64{-9, -40, -5, -1.1})+`}`)
	quarry, plug, pursuer := s.buy(rules.Green, "k", 20, 0), s.buy(rules.Red, "k", -7, 0), s.buy(rules.Red, "k", -20, 0)
	s.obey(battle.Command{Verb: battle.Hold, Tank: plug})
	s.obey(battle.Command{Verb: battle.Attack, Tank: pursuer, Target: quarry})
	for round := range 20 { // the quarry patrols, so the pursuer sets off afresh again and again
		s.move(quarry, 20, float64(round%2*40-20))
		s.play(6)
	}
	if s.tank(pursuer).Position.X < 0 {
		t.Errorf("the pursuer is at %v", s.tank(pursuer).Position)
	}
}

func TestAnAttackerBacksAwayFromAQuarryThatIsTooNear(t *testing.T) {
	s := newScene(t, `{"commander": {"energy": 99, "arena": [100, 60], "zone": 50},
		"kinds": {"dummy": {"gun": false}, "mortar": {"minRange": 10, "range": 30, "indirect": true}}}`)
	quarry, mortar := s.buy(rules.Green, "dummy", 2, 0), s.buy(rules.Red, "mortar", -2, 0)
	s.obey(battle.Command{Verb: battle.Attack, Tank: mortar, Target: quarry})
	if s.play(20); s.isAlive(quarry) {
		t.Errorf("the mortar is at %v", s.tank(mortar).Position)
	}
}

// BenchmarkOrder times an order to 2,000 tanks, each to a place of its own across the town of the siege, and the beat
// in which they find their routes. Each round sends them somewhere new, so that no field is known yet.
func BenchmarkOrder(b *testing.B) {
	siege, err := config.Load(config.Request{Preset: "siege"})
	if err != nil {
		b.Fatal(err)
	}
	for name, walls := range map[string][]rules.Box{"open": nil, "town": siege.Setup.Rules.Walls} {
		b.Run(name, func(b *testing.B) { sendAnArmyAbout(b, walls) })
	}
}

func sendAnArmyAbout(b *testing.B, walls []rules.Box) {
	b.Helper()
	c, err := config.Parse("town", []byte(`{"commander": {"energy": 20000, "arena": [2400, 1400], "zone": 250},
		"timeLimitSeconds": 1000000, "kinds": {"light": {"range": 1}}}`))
	if err != nil {
		b.Fatal(err)
	}
	c.Setup.Rules.Walls = walls
	s := scene{start(b, c.Setup, builds.Engine{Mode: builds.Parallel, Radar: battle.Indexed}), b}
	place := func(i int) (x, y float64) { return float64(i / 50 * 3), float64(i % 50 * 3) }
	for i := range battle.MaxCommandedTanks {
		x, y := place(i)
		s.buy(rules.Red, "light", x-1150, y)
	}
	s.buy(rules.Green, "light", 1200, 700)
	var worst time.Duration
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		east, north := 1600*random.Float64()-850, 1000*random.Float64()-550
		for i := range battle.MaxCommandedTanks {
			x, y := place(i)
			s.obey(battle.Command{Verb: battle.AttackMove, Tank: rules.ID(i + 1), At: at(x+east, y+north)})
		}
		for range rules.BeatTicks {
			worst = max(worst, s.Step(nil))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "ms/worst-tick")
}
