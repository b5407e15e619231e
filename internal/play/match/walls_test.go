package match_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// wallList writes walls, each given as x and y of two corners, as a config has them.
func wallList(walls ...[4]float64) string {
	var written []string
	for _, w := range walls {
		written = append(written, fmt.Sprintf(`{"from": [%g, %g], "to": [%g, %g]}`, w[0], w[1], w[2], w[3]))
	}
	return `"walls": [` + strings.Join(written, ", ") + `]`
}

// square writes a field of side × side tanks round a centre.
func square(side int, x, y float64, kind string) string {
	half := float64(side-1) * 1.5
	return fmt.Sprintf(`{"tanks": %d, "rows": %d, "origin": [%g, %g], "step": [3, 3], "mix": {%q: 1}}`,
		side*side, side, x-half, y-half, kind)
}

func TestTheNearestReachableEnemyIsNotBehindAWall(t *testing.T) {
	s := newScene(t, `{"kinds": {"dummy": {"gun": false}},`+wallList([4]float64{4, -2, 5, 2})+`,
		"red": {"fields": [`+square(1, 0, 0, "hunter")+`]},
		"green": {"fields": [`+square(1, 7, 0, "dummy")+`, `+square(1, 0, 30, "dummy")+`]}}`)
	s.play(1)
	if target := s.tank(1).Target; target != 3 {
		t.Errorf("the target is tank %d", target)
	}
	playTo(s.Match, s.Setup().Rules.LimitTicks)
	if score := s.Score(); score.Ending != battle.ByStalemate || s.tank(2).Health != 100 {
		t.Errorf("the tank in cover has %d health, and the score is %+v", s.tank(2).Health, score)
	}
}

// A bullet flies 50 units a tick here, so it comes to the tank in front of the wall, the wall and the tank behind it
// in one tick. The first shot destroys the first tank, and so the second, already in flight, misses.
func TestAWallStopsABulletThatMisses(t *testing.T) {
	s := newScene(t, `{"bulletSpeed": 3000,
		"kinds": {"dummy": {"gun": false, "health": 1}, "fast": {"shotsPerSecond": 60}},
		`+wallList([4]float64{122, -5, 122.1, 5})+`, "red": {"fields": [`+square(1, 0, 0, "fast")+`]},
		"green": {"fields": [`+square(1, 120, 0, "dummy")+`, `+square(1, 124, 0, "dummy")+`]}}`)
	s.play(2)
	if score := s.Score(); score.Shots != 3 || score.Hits != 1 || score.Bullets != 0 || !s.isAlive(3) {
		t.Errorf("%+v", score)
	}
}

func TestAWallStopsAKnockbackAndSheltersFromABlast(t *testing.T) {
	s := newScene(t, `{"kinds": {"dummy": {"gun": false}, "ram": {"gun": false, "abilities": ["blast"]}},
		"abilities": {"blast": {"trigger": "start", "effects": ["around", "push"]}},
		"effects": {"around": {"type": "targetCircle", "range": 30}, "push": {"type": "knockback", "force": 50000}},
		`+wallList([4]float64{10, -5, 10.001, 5})+`, "red": {"fields": [`+square(1, 0, 0, "ram")+`]},
		"green": {"fields": [`+square(1, 4, 0, "dummy")+`, `+square(1, 15, 0, "dummy")+`]}}`)
	s.play(55)
	s.wantAt(2, rules.Point{X: 9001})
	s.wantAt(3, at(15, 0))
}

// onTheMarch sets a red square, which has no guns, advancing on one green tank far to the east.
func onTheMarch(t *testing.T, side int, x, y float64, walls ...[4]float64) scene {
	t.Helper()
	return newScene(t, `{"kinds": {"k": {"gun": false, "speed": 5, "range": 30, "radarSeconds": 0.25}},
		"red": {"stance": "advance", "fields": [`+square(side, x, y, "k")+`]},
		"green": {"fields": [`+square(1, 150, 0, "k")+`]},`+wallList(walls...)+`}`)
}

func TestAdvancingTanksFindTheirWay(t *testing.T) {
	door := func(thickness, width float64) [][4]float64 {
		return [][4]float64{{0, width / 2, thickness, 900}, {0, -900, thickness, -width / 2}}
	}
	// At 5 units a second, a perfect single file passes one tank in 0.4 s.
	for name, c := range map[string]struct {
		side    int
		x, y    float64
		walls   [][4]float64
		seconds float64 // until all are east of x = 15
	}{
		"round a corner":        {12, -22, -30, [][4]float64{{0, 10, 1, -900}}, 32},
		"out of a pocket":       {6, -10, 0, [][4]float64{{0, -12, 1, 12}, {-30, 11, 1, 12}, {-30, -12, 1, -11}}, 27},
		"past touching corners": {5, -14, 0, [][4]float64{{-4, -900, 0, 0}, {0, 0, 4, 12}, {0, 17, 4, 900}}, 24},
		"a door that just fits": {6, -14, 0, door(2, 2), 35},
		"a long narrow door":    {6, -14, 15, door(12, 2.2), 35},
		"a door for one":        {6, -14, -15, door(0.5, 3), 35},
		"a wide gate":           {12, -22, 30, door(3, 16), 32},
	} {
		s := onTheMarch(t, c.side, c.x, c.y, c.walls...)
		for behind := true; behind && s.Score().Tick < 9000; {
			s.play(1)
			behind = false
			for tank := range s.Tanks() {
				behind = behind || tank.Position.X < 15*rules.Unit
				if s.Setup().Rules.InWall(tank.Position) {
					t.Fatalf("%s: tank %d is in a wall", name, tank.ID)
				}
			}
		}
		took := float64(s.Score().Tick) / rules.TicksPerSecond
		if took > c.seconds {
			t.Errorf("%s: %g s, want at most %g", name, took, c.seconds)
		}
	}
}

func TestAnArmyGoesAsNearAsItCanToAnEnemyWhoIsSealedOff(t *testing.T) {
	s := onTheMarch(t, 6, 60, 30,
		[4]float64{140, -10, 141, 10}, [4]float64{159, -10, 160, 10},
		[4]float64{140, -10, 160, -9}, [4]float64{140, 9, 160, 10})
	playTo(s.Match, 5*60*rules.TicksPerSecond)
	if score := s.Score(); score.Ending != battle.ByStalemate {
		t.Fatalf("the quiet minute never came: %+v", score)
	}
	for tank := range s.Tanks() {
		if way := tank.Position.To(at(150, 0)).Length(); way > 30*rules.Unit {
			t.Errorf("tank %d rests at %v", tank.ID, tank.Position)
		}
	}
}

func TestAnArmyPassesANearEnemyWhoIsSealedOffForOneThatItCanReach(t *testing.T) {
	s := newScene(t, `{"kinds": {"k": {"range": 10}, "dummy": {"gun": false}},
		"red": {"stance": "advance", "fields": [`+square(2, -10, 0, "k")+`]},
		"green": {"fields": [`+square(1, 0, 0, "dummy")+`, `+square(1, 60, 0, "dummy")+`]},`+
		wallList([4]float64{-3, -3, -2, 3}, [4]float64{2, -3, 3, 3},
			[4]float64{-3, -3, 3, -2}, [4]float64{-3, 2, 3, 3})+`}`)
	s.play(25)
	if !s.isAlive(5) || s.isAlive(6) {
		t.Errorf("%+v", s.State().Tanks)
	}
}

func TestTwoArmiesFightItOutThroughADoor(t *testing.T) {
	for _, reach := range []float64{2.5, 12} {
		s := newScene(t, fmt.Sprintf(`{"timeLimitSeconds": 300, "kinds": {"k": {"range": %g, "damage": 50}},
			"red": {"stance": "advance", "fields": [%s]}, "green": {"stance": "advance", "fields": [%s]}, %s}`,
			reach, square(5, -20, 12, "k"), square(5, 20, 12, "k"),
			wallList([4]float64{-3, 1.1, 3, 900}, [4]float64{-3, -900, 3, -1.1})))
		playTo(s.Match, s.Setup().Rules.LimitTicks)
		if score := s.Score(); score.Ending != battle.ByElimination {
			t.Errorf("range %g: %+v", reach, score)
		}
	}
}

// rubble has an army without guns advance on a distant tank, across walls strewn by chance.
func rubble(t *testing.T, seed uint64) scene {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	walls := make([][4]float64, 25)
	for i := range walls {
		x, y := float64(random.IntN(50)-28), float64(random.IntN(50)-28)
		walls[i] = [4]float64{x, y, x + float64(1+random.IntN(7)), y + float64(1+random.IntN(7))}
	}
	return newScene(t, fmt.Sprintf(`{"timeLimitSeconds": 200, "kinds": {"k": {"range": 5, "speed": 6, "gun": false}},
		"red": {"stance": "advance", "fields": [%s]}, "green": {"fields": [%s]}, %s}`,
		square(4, -40, 0, "k"), square(1, 150, 0, "k"), wallList(walls...)))
}

func TestNoCrowdJamsInRubble(t *testing.T) {
	for seed := range uint64(30) {
		s := rubble(t, seed)
		s.play(50)
		for tank := range s.Tanks() {
			if tank.Position.X < 10*rules.Unit {
				t.Fatalf("seed %d: tank %d is still at %v", seed, tank.ID, tank.Position)
			}
		}
	}
}

func TestABuildCanTakeOverInAnyTickOfAMarchAmongWalls(t *testing.T) {
	steady, switching := rubble(t, 1), rubble(t, 1)
	for tick := range 900 {
		steady.Step(nil)
		switching.Step(nil)
		mode := []builds.Mode{builds.OOP, builds.ECS}[tick%2]
		if err := switching.Switch(builds.Engine{Mode: mode, Radar: battle.Indexed}); err != nil {
			t.Fatal(err)
		}
		if steady.Checksum() != switching.Checksum() {
			t.Fatalf("they differ after tick %d", tick+1)
		}
	}
}

func TestAnAdvancingTankPushesATurretOutOfADoor(t *testing.T) {
	s := newScene(t, `{"kinds": {"k": {"range": 8}, "turret": {"speed": 0, "range": 8}, "dummy": {"gun": false}},
		"red": {"stance": "advance", "fields": [`+square(1, -20, 0, "k")+`, `+square(1, 1, 0, "turret")+`]},
		"green": {"fields": [`+square(1, 30, -10, "dummy")+`]},`+
		wallList([4]float64{0, -900, 2, -1.5}, [4]float64{0, 1.5, 2, 900})+`}`)
	if s.play(30); s.Score().Winner != battle.RedWins {
		t.Errorf("%+v", s.State().Tanks[0])
	}
}

// The walls of a yard close every direction round the red tank, and a pillar hides the green one in the yard from it.
func TestATankThatSleepsInAYardWakesForAnEnemyWhoIsSummonedThere(t *testing.T) {
	green := square(1, 15, 0, "carrier")
	for _, place := range [][2]float64{{60, 20}, {-70, 0}, {0, 75}, {0, -80}} {
		green += ", " + square(3, place[0], place[1], "dummy")
	}
	s := newScene(t, `{"kinds": {"k": {"radarSeconds": 0.01}, "dummy": {"gun": false},
			"carrier": {"gun": false, "abilities": ["launch"]}},
		"abilities": {"launch": {"trigger": "start", "effects": ["drones"]}},
		"effects": {"drones": {"type": "spawn", "kind": "dummy", "count": 8}},
		"red": {"fields": [`+square(1, 0, 0, "k")+`]}, "green": {"fields": [`+green+`]},`+
		wallList([4]float64{9, -1, 10, 1}, [4]float64{-25, 20, 25, 25}, [4]float64{-25, -25, 25, -20},
			[4]float64{20, -25, 25, 25}, [4]float64{-25, -25, -20, 25})+`}`)
	if s.play(1); s.tank(1).Target == 0 {
		t.Errorf("it has no target, with %d tanks summoned in its yard", s.Score().Summoned[rules.Green])
	}
}
