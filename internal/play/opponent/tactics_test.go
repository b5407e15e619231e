package opponent_test

import (
	"fmt"
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// scene is a small match with tanks placed by hand. Red's stand where they are, and Normal commands green's.
type scene struct {
	*record
	t        *testing.T
	computer *opponent.Opponent
}

// newScene takes a config's walls and points. Neither side can buy more than it is given.
func newScene(t *testing.T, walls, points string) scene {
	t.Helper()
	setup := configtest.MustParse(t, fmt.Sprintf(`{
		"commander": {"energy": 1000, "waves": 0, "arena": [160, 100], "zone": 80, "points": [%s]}, "walls": [%s],
		"bulletSpeed": 30, "kinds": {"balanced": {"range": 25}, "hunter": {"range": 34}, "light": {"range": 16}}}`,
		points, walls)).Setup
	return scene{record: start(t, setup, builds.OOP), t: t}
}

// place puts a column of tanks on the field, from a point upward.
func (s *scene) place(army rules.Army, kind string, count, x, y int32) {
	s.t.Helper()
	for i := range count {
		at := rules.Point{X: x * rules.Unit, Y: (y + 3*i) * rules.Unit}
		buy := battle.Command{Army: army, Verb: battle.Buy, Kind: kindNamed(&s.Setup().Rules, kind), At: at}
		if err := s.Command(buy); err != nil {
			s.t.Fatal(err)
		}
	}
}

func (s *scene) playFor(seconds rules.Tick) battle.Score {
	if s.computer == nil {
		// The computer is told of a match with no energy left in it, and the usual zones.
		setup, terms := *s.Setup(), *s.Setup().Rules.Commander
		terms.Energy, terms.ZoneDepth = 0, 20*rules.Unit
		setup.Rules.Commander = &terms
		s.computer = opponent.New(&setup, rules.Green, opponent.Normal, 1)
	}
	s.playUntil(s.Score().Tick+seconds*second, s.computer)
	return s.Score()
}

const (
	pointBeyond = `{"at": [-45, -30], "radius": 5, "energyPerSecond": 0}`
	// A wall down the middle, with a door at y = -30 and, unless it is plugged, one at y = 40.
	twoDoors = `{"from": [-2, -50], "to": [2, -33]}, {"from": [-2, -27], "to": [2, 37]},
		{"from": [-2, 43], "to": [2, 50]}`
	plug = `, {"from": [-2, 37], "to": [2, 43]}`
)

func TestItTakesEveryPointThatItCanReach(t *testing.T) {
	t.Parallel()
	const pen = `{"from": [20, 20], "to": [40, 22]}, {"from": [20, 38], "to": [40, 40]},
		{"from": [20, 20], "to": [22, 40]}, {"from": [38, 20], "to": [40, 40]}`
	s := newScene(t, pen, `{"at": [30, 30], "radius": 3}, {"at": [0, 0], "radius": 0.5}, {"at": [10, -40]}`)
	s.place(rules.Red, "light", 1, -78, 0)
	s.place(rules.Green, "balanced", 14, 70, -20)
	if score := s.playFor(40); score.Held(rules.Green) != 2 || score.Points[0].Held {
		t.Errorf("the points are %+v", score.Points[:3])
	}
}

func TestItDoesNotTrickleThroughADoorIntoAnArmy(t *testing.T) {
	t.Parallel()
	s := newScene(t, twoDoors+plug, pointBeyond)
	s.place(rules.Red, "balanced", 12, -12, -46)
	s.place(rules.Green, "balanced", 6, 60, -30)
	if score := s.playFor(60); score.Losses(rules.Green) > 0 {
		t.Errorf("it lost %d tanks", score.Losses(rules.Green))
	}
}

func TestItGoesRoundByAnotherDoor(t *testing.T) {
	t.Parallel()
	s := newScene(t, twoDoors, pointBeyond)
	s.place(rules.Red, "light", 14, -8, -49)
	s.place(rules.Green, "light", 4, 40, -30)
	if score := s.playFor(60); score.Held(rules.Green) != 1 || score.Losses(rules.Green) > 0 {
		t.Errorf("it holds %d points, and lost %d tanks", score.Held(rules.Green), score.Losses(rules.Green))
	}
}

func TestItSheltersFromLongerGuns(t *testing.T) {
	t.Parallel()
	s := newScene(t, `{"from": [24, 6], "to": [26, 22]}`, `{"at": [-5, 0], "energyPerSecond": 0}`)
	s.place(rules.Red, "hunter", 8, -5, -12)
	s.place(rules.Green, "balanced", 2, 28, 0)
	s.playFor(30)
	exposed := func(tank battle.Tank) bool { return tank.Target != 0 }
	if tanks := s.State().Tanks; s.Score().Tanks[rules.Green] == 0 || slices.ContainsFunc(tanks, exposed) {
		t.Errorf("it has %d tanks left, or is still under fire", s.Score().Tanks[rules.Green])
	}
}

func TestItRetakesAPointFromAWeakerEnemy(t *testing.T) {
	t.Parallel()
	s := newScene(t, twoDoors, pointBeyond)
	s.place(rules.Red, "balanced", 3, -45, -33)
	s.place(rules.Red, "light", 1, -78, 45)
	s.place(rules.Green, "balanced", 9, 60, -30)
	if score := s.playFor(70); score.Held(rules.Green) != 1 || score.Tanks[rules.Red] != 1 {
		t.Errorf("it holds %d points, and the enemy has %d tanks", score.Held(rules.Green), score.Tanks[rules.Red])
	}
}

func TestWithoutPointsItDestroysAPlayerWhoOnlyWaits(t *testing.T) {
	t.Parallel()
	setup := preset(t, maps[0])
	setup.Rules.Commander.Points, setup.Rules.Commander.Waves = nil, 4
	waiter := habit{kinds: hunters, stand: line, every: 5}.entrant(setup, rules.Red, 1)
	score := finish(t, setup, builds.OOP, waiter, hard(setup, rules.Green, 1)).Score()
	if score.Winner != battle.GreenWins {
		t.Errorf("%s wins at tick %d, with %v tanks left", score.Winner, score.Tick, score.Tanks)
	}
}
