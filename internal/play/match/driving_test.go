package match_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// scene is a small battle that a test sets up and watches.
type scene struct {
	*match.Match
	t testing.TB
}

func newScene(tb testing.TB, text string) scene {
	tb.Helper()
	c, err := config.Parse("scene", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return scene{start(tb, c.Setup, builds.Engine{Mode: builds.ECS, Radar: battle.Indexed}), tb}
}

// paradeGround has one green tank, out of everybody's range, so that red can drive about in peace.
func paradeGround(t *testing.T) scene {
	t.Helper()
	s := newScene(t, `{"commander": {"energy": 5000, "arena": [400, 200], "zone": 200},
		"kinds": {"balanced": {"range": 10}, "hunter": {"range": 10}, "light": {"range": 10},
			"wall": {"range": 10, "speed": 0}, "scout": {"range": 1}}}`)
	s.buy(rules.Green, "wall", 200, 100)
	return s
}

func at(x, y float64) rules.Point {
	return rules.Point{X: int32(x * rules.Unit), Y: int32(y * rules.Unit)}
}

func (s scene) kind(name string) rules.KindID {
	return rules.KindID(slices.IndexFunc(s.Setup().Rules.Kinds, func(k rules.Kind) bool { return k.Name == name }))
}

func (s scene) obey(c battle.Command) {
	s.t.Helper()
	if err := s.Command(c); err != nil {
		s.t.Fatalf("%+v: %v", c, err)
	}
}

func (s scene) buy(army rules.Army, kind string, x, y float64) rules.ID {
	s.t.Helper()
	s.obey(battle.Command{Army: army, Verb: battle.Buy, Kind: s.kind(kind), At: at(x, y)})
	return s.Score().LastID
}

func (s scene) move(id rules.ID, x, y float64) {
	s.t.Helper()
	s.obey(battle.Command{Army: s.tank(id).Army, Verb: battle.Move, Tank: id, At: at(x, y)})
}

func (s scene) tank(id rules.ID) battle.Tank {
	s.t.Helper()
	tank, alive := s.Tank(id)
	if !alive {
		s.t.Fatalf("tank %d is dead at tick %d", id, s.Score().Tick)
	}
	return tank
}

func (s scene) play(seconds float64) {
	for range int(seconds * rules.TicksPerSecond) {
		s.Step(nil)
	}
}

// wantRest fails unless every tank stands clear of the others, and stays where it is.
func (s scene) wantRest() {
	s.t.Helper()
	tanks := s.State().Tanks
	for i, tank := range tanks {
		if tank.Motion.Errand > rules.Holding || tank.Motion.Velocity != (rules.Point{}) {
			s.t.Fatalf("tank %d is not at rest: %+v", tank.ID, *tank.Motion)
		}
		for _, other := range tanks[:i] {
			const graze = 3 // which the rules leave alone
			if depth := 2*s.Setup().Rules.TankRadius - tank.Position.To(other.Position).Length(); depth > graze {
				s.t.Fatalf("tanks %d and %d overlap by %d", tank.ID, other.ID, depth)
			}
		}
	}
}

func TestATankDrivesAtItsSpeedAndStopsOnTheSpot(t *testing.T) {
	s := paradeGround(t)
	id := s.buy(rules.Red, "balanced", -100, 0)
	s.move(id, -70, 40)
	s.play(5)
	if s.tank(id).Position != at(-88, 16) {
		t.Errorf("after 5 s at 4 units a second it is at %v", s.tank(id).Position)
	}
	s.play(8)
	if s.tank(id).Position != at(-70, 40) {
		t.Errorf("it ended at %v", s.tank(id).Position)
	}
	s.wantRest()
}

func TestATankGoesRoundAnother(t *testing.T) {
	s := paradeGround(t)
	driver := s.buy(rules.Red, "balanced", -100, 0)
	bystander := s.buy(rules.Red, "light", -90, 0)
	s.move(driver, -80, 0)
	s.play(7)
	if s.tank(driver).Position != at(-80, 0) || s.tank(bystander).Position != at(-90, 0) {
		t.Errorf("the driver is at %v and the bystander at %v", s.tank(driver).Position, s.tank(bystander).Position)
	}
}

func TestATankNudgesItsWayThroughALine(t *testing.T) {
	s := paradeGround(t)
	for y := -30.0; y <= 30; y += 3 {
		s.buy(rules.Red, "balanced", -90, y)
	}
	driver := s.buy(rules.Red, "balanced", -100, 1)
	s.move(driver, -80, 1)
	s.play(12)
	if s.tank(driver).Position != at(-80, 1) {
		t.Errorf("the driver is at %v", s.tank(driver).Position)
	}
	s.wantRest()
}

func TestFormationsPassThroughEachOther(t *testing.T) {
	s := paradeGround(t)
	goals := map[rules.ID]rules.Point{}
	for i := range 25 {
		x, y := float64(i/5*3), float64(i%5*3)
		for _, trip := range [][2]float64{{-150, -100}, {-100, -150}} {
			id := s.buy(rules.Red, "balanced", trip[0]+x, y)
			s.move(id, trip[1]+x, y)
			goals[id] = at(trip[1]+x, y)
		}
	}
	s.play(40)
	s.wantRest()
	for id, goal := range goals {
		if off := s.tank(id).Position.To(goal).Length(); off > 0 {
			t.Errorf("tank %d stopped %d short", id, off)
		}
	}
}

func TestACrowdSentToOneSpotComesToRest(t *testing.T) {
	for _, goal := range [][2]float64{{-100, 0}, {-200, -100}} { // in the open, and in a corner
		s := paradeGround(t)
		for i := range 150 {
			kind := []string{"balanced", "hunter", "light"}[i%3]
			id := s.buy(rules.Red, kind, float64(-180+i/15*3), float64(-70+i%15*3))
			s.move(id, goal[0], goal[1])
		}
		s.play(90)
		s.wantRest()
		for _, tank := range s.State().Tanks[1:] {
			if off := tank.Position.To(at(goal[0], goal[1])).Length(); off > 40*rules.Unit {
				t.Errorf("tank %d stopped %d short", tank.ID, off)
			}
		}
	}
}

func TestATargetIsDroppedOutOfRangeAndBehindAFriend(t *testing.T) {
	s := paradeGround(t)
	gunner := s.buy(rules.Red, "light", -4, 0)
	enemy := s.buy(rules.Green, "light", 4, 0)
	friend := s.buy(rules.Red, "scout", 0, 4)
	wantTarget := func(when string, want rules.ID) {
		t.Helper()
		if got := s.tank(gunner).Target; got != want {
			t.Errorf("%s the target is %d, not %d", when, got, want)
		}
	}
	s.play(1.1)
	wantTarget("in range", enemy)
	s.move(enemy, 30, 0)
	s.play(0.5)
	wantTarget("out of range", 0)

	s.move(enemy, 4, 0)
	s.play(1.5)
	wantTarget("back in range", enemy)
	s.move(friend, 0, 0)
	s.play(1.5)
	wantTarget("behind a friend", 0)
}

func TestMovingDodgesBullets(t *testing.T) {
	hits := func(dodge bool) int64 {
		s := newScene(t, `{"commander": {"zone": 75}, "kinds": {"light": {"range": 1}}}`)
		s.buy(rules.Red, "balanced", -30, 0)
		runner := s.buy(rules.Green, "light", 0, -38)
		if dodge {
			s.move(runner, 0, 38)
		}
		s.play(8)
		return s.Score().Hits
	}
	if standing, dodging := hits(false), hits(true); standing == 0 || dodging != 0 {
		t.Errorf("%d hits on a standing tank and %d on a moving one", standing, dodging)
	}
}

func TestTheQuietDrawWaitsForArmiesThatCanStillAct(t *testing.T) {
	const far = `"gap": 600, "kinds": {"balanced": {"range": 10}}, "green": {"tanks": 1, "mix": {"balanced": 1}}`
	closing := newScene(t, `{"red": {"tanks": 9, "mix": {"balanced": 1}, "stance": "advance"}, `+far+`}`)
	closing.play(200)
	if closing.Score().Winner != battle.RedWins || closing.Score().Tick < 140*rules.TicksPerSecond {
		t.Errorf("an army that closes in: %+v", closing.Score())
	}
	holding := newScene(t, `{"red": {"tanks": 9, "mix": {"balanced": 1}}, `+far+`}`)
	holding.play(200)
	if holding.Score().Winner != battle.Draw || holding.Score().Tick != 3600 {
		t.Errorf("an army that holds: %+v", holding.Score())
	}
	commanded := paradeGround(t)
	commanded.buy(rules.Red, "light", -100, 0)
	commanded.play(200)
	if commanded.Score().Over() {
		t.Errorf("commanders who wait: %+v", commanded.Score())
	}
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	s := newScene(t, `{"commander": {"energy": 20, "waves": 1, "waveEnergy": 4, "waveSeconds": 1},
		"kinds": {"wall": {"speed": 0, "cost": 2}, "hunter": {"range": 1}}}`)
	hunter := s.buy(rules.Red, "hunter", -60, 0)
	wall := s.buy(rules.Red, "wall", -60, 2)
	enemy := s.buy(rules.Green, "hunter", 60, 0)
	s.buy(rules.Red, "wall", -60, 4)
	another := battle.Command{Verb: battle.Buy, Kind: s.kind("hunter"), At: at(-70, 0)}
	before := s.State()
	for want, c := range map[error]battle.Command{
		battle.ErrNoEnergy:     another,
		battle.ErrOutsideZone:  {Verb: battle.Buy, Kind: s.kind("wall"), At: at(-49.5, 0)},
		battle.ErrOccupied:     {Verb: battle.Buy, Kind: s.kind("wall"), At: at(-61.5, 0)},
		battle.ErrNoSuchTank:   {Verb: battle.Move, Tank: enemy},
		battle.ErrImmobile:     {Verb: battle.Move, Tank: wall},
		battle.ErrOutsideArena: {Verb: battle.Move, Tank: hunter, At: at(0, 41)},
	} {
		if err := s.Command(c); !errors.Is(err, want) || !reflect.DeepEqual(s.State(), before) {
			t.Errorf("%+v: got %v, want %v", c, err, want)
		}
	}
	s.play(1)
	s.obey(another)
	s.play(2)
	if s.Score().Energy(&s.Setup().Rules, rules.Red) != 2 {
		t.Errorf("after one wave: %+v", s.Score())
	}
}
