package match_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// depot's purchases take three seconds to arrive. Only its hunters reach anybody, and they kill with one shot.
func depot(t *testing.T) scene {
	t.Helper()
	s := newScene(t, `{"commander": {"energy": 20000, "arena": [400, 200], "zone": 200, "arrivalSeconds": 3},
		"kinds": {"light": {"range": 1, "speed": 10, "cost": 4}, "wall": {"range": 1, "speed": 0},
			"hunter": {"range": 10, "damage": 500, "shotsPerSecond": 2, "radarSeconds": 0.1}}}`)
	s.buy(rules.Green, "light", 4, 0)
	s.buy(rules.Red, "light", -4, 0)
	s.Step(nil)
	return s
}

func TestAPurchaseIsPaidAtOnceAndArrivesLater(t *testing.T) {
	s := depot(t)
	s.buy(rules.Red, "light", -20, 0)
	want := []battle.Arrival{{Army: rules.Red, Kind: s.kind("light"), At: at(-20, 0), Due: 181}}
	score := s.Score()
	if !slices.Equal(s.Arrivals(), want) || score.Spent[rules.Red] != 8 || score.Losses(rules.Red) != 0 {
		t.Errorf("on their way are %+v, with the score %+v", s.Arrivals(), score)
	}
	beside := battle.Command{Verb: battle.Buy, Kind: s.kind("light"), At: at(-21.9, 0)}
	if err := s.Command(beside); !errors.Is(err, battle.ErrOccupied) {
		t.Errorf("a purchase on its place: %v", err)
	}
	for s.Score().Tanks[rules.Red] == 1 && !s.Finished() {
		s.Step(nil)
	}
	if s.Score().Tick != 181 || s.tank(3).Position != at(-20, 0) || len(s.Arrivals()) > 0 {
		t.Errorf("it came at tick %d as %+v", s.Score().Tick, s.tank(3))
	}
}

func TestATankArrivesOnAnotherAndTheyPart(t *testing.T) {
	s := depot(t)
	s.buy(rules.Red, "light", -20, 0)
	s.move(2, -20, 0)
	s.play(3)
	if s.tank(2).Position != s.tank(3).Position {
		t.Fatalf("they are at %v and %v", s.tank(2).Position, s.tank(3).Position)
	}
	s.play(5)
	s.wantRest()
}

func TestTanksOnTheirWayCountTowardTheArmysLimit(t *testing.T) {
	s := depot(t)
	for i := range battle.MaxCommandedTanks - 1 {
		s.buy(rules.Red, "light", float64(-190+i/50*3), float64(-90+i%50*3))
	}
	if err := s.Command(battle.Command{Verb: battle.Buy, At: at(-20, 0)}); !errors.Is(err, battle.ErrArmyFull) {
		t.Errorf("one more: %v", err)
	}
}

func TestASideWithATankOnItsWayHasNotLost(t *testing.T) {
	s := depot(t)
	s.buy(rules.Green, "hunter", 4, 4)
	s.play(2.9)
	s.buy(rules.Red, "light", -4, 4)
	s.play(2.9)
	if score := s.Score(); score.Tanks[rules.Red] != 0 || score.Over() {
		t.Fatalf("before red's second tank: %+v", score)
	}
	s.play(5)
	if score := s.Score(); score.Winner != battle.GreenWins || score.Ending != battle.ByElimination {
		t.Errorf("after it: %+v", score)
	}
}

func TestNewTanksThatCanMoveAttackMoveToTheRallyPoint(t *testing.T) {
	s := depot(t)
	s.buy(rules.Red, "light", -20, 0)
	s.buy(rules.Red, "wall", -20, 10)
	s.buy(rules.Green, "light", 20, 0)
	s.obey(battle.Command{Verb: battle.Rally, At: at(-50, 40)})
	s.play(3)
	s.wantQueue(3, rules.Order{Task: rules.Assault, To: at(-50, 40)})
	s.obey(battle.Command{Verb: battle.NoRally})
	s.buy(rules.Red, "light", -30, -10)
	s.play(6)
	for id, want := range map[rules.ID]rules.Point{3: at(-50, 40), 4: at(-20, 10), 5: at(20, 0), 6: at(-30, -10)} {
		s.wantAt(id, want)
	}
}

func TestDamageIsCountedInFullByKindAndOnlyOnEnemies(t *testing.T) {
	s := newScene(t, `{"commander": {"energy": 100, "zone": 75},
		"kinds": {"light": {"gun": false, "health": 100}, "hunter": {"range": 10, "damage": 500},
			"bomb": {"gun": false, "abilities": ["blast"]}},
		"abilities": {"blast": {"trigger": "start", "effects": ["everybody", "hurt"]}},
		"effects": {"everybody": {"type": "targetCircle", "range": 10, "mask": ["enemy", "friend"]},
			"hurt": {"type": "damage", "amount": 7}}}`)
	s.buy(rules.Red, "hunter", -3, 0)
	s.buy(rules.Red, "light", -3, 3)
	s.buy(rules.Green, "light", 3, 0)
	s.buy(rules.Green, "bomb", 6, 0)
	want := s.Dealt()
	for s.Score().Hits == 0 && !s.Finished() {
		s.Step(nil)
	}
	if err := s.Switch(builds.Engine{Mode: builds.OOP, Radar: battle.Indexed}); err != nil {
		t.Fatal(err)
	}
	want[rules.Red][s.kind("hunter")] = 500
	want[rules.Green][s.kind("bomb")] = 2 * 7
	if !reflect.DeepEqual(s.Dealt(), want) {
		t.Errorf("got %v, want %v", s.Dealt(), want)
	}
}
