package match_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// firingRange has gunners, which drive half a unit in a beat and need three shots for a dummy. Dummies never fire.
// Tank 1 is a green one, far from everything.
func firingRange(t *testing.T, redStance string) scene {
	t.Helper()
	s := newScene(t, fmt.Sprintf(`{"commander": {"energy": 5000, "arena": [400, 200], "zone": 200},
		"red": {"stance": %q}, "bulletSpeed": 100,
		"kinds": {"dummy": {"gun": false, "range": 1, "health": 30, "speed": 2}, "post": {"range": 10, "speed": 0},
			"gunner": {"range": 10, "speed": 5, "damage": 10, "shotsPerSecond": 1,
				"radarSeconds": 0.05, "precision": 1}}}`, redStance))
	s.buy(rules.Green, "dummy", 200, 100)
	return s
}

func (s scene) wantAt(id rules.ID, want rules.Point) {
	s.t.Helper()
	if got := s.tank(id).Position; got != want {
		s.t.Errorf("at tick %d tank %d is at %v, not %v", s.Score().Tick, id, got, want)
	}
}

func (s scene) wantQueue(id rules.ID, want ...rules.Order) {
	s.t.Helper()
	if got := s.tank(id).Orders.Queue; !slices.Equal(got, want) {
		s.t.Errorf("at tick %d tank %d has the orders %+v, not %+v", s.Score().Tick, id, got, want)
	}
}

func (s scene) isAlive(id rules.ID) bool {
	_, alive := s.Tank(id)
	return alive
}

func TestAnAttackMoveHaltsForATargetAndAPlainMoveDoesNot(t *testing.T) {
	s := firingRange(t, "hold")
	fighter := s.buy(rules.Red, "gunner", -10, 0)
	passer := s.buy(rules.Red, "gunner", -10, 50)
	dummy := s.buy(rules.Green, "dummy", 3, 6)
	s.buy(rules.Green, "dummy", 3, 56)
	s.obey(battle.Command{Verb: battle.AttackMove, Tank: fighter, At: at(30, 0)})
	s.move(passer, 30, 50)
	s.play(2.5)
	s.wantAt(fighter, at(-5, 0)) // 8 along and 6 across make its range
	s.wantAt(passer, at(2.5, 50))
	s.play(10)
	s.wantAt(fighter, at(30, 0))
	s.wantQueue(fighter)
	if s.isAlive(dummy) {
		t.Error("the dummy lives")
	}
}

func TestAnAttackerFiresAtOthersUntilItReachesItsQuarry(t *testing.T) {
	s := firingRange(t, "hold")
	gunner := s.buy(rules.Red, "gunner", -2, 0)
	nearer := s.buy(rules.Green, "dummy", 3, 3)
	quarry := s.buy(rules.Green, "dummy", 13, 0)
	s.obey(battle.Command{Verb: battle.Attack, Tank: gunner, Target: quarry})
	s.play(0.9)
	if got := s.tank(gunner).Target; got != nearer {
		t.Errorf("on the way its target is %d", got)
	}
	s.play(0.6)
	if got := s.tank(gunner).Target; got != quarry || !s.isAlive(nearer) {
		t.Errorf("in range of both its target is %d", got)
	}
	s.play(4)
	s.wantAt(gunner, at(3, 0))
	s.wantQueue(gunner)
	if s.isAlive(quarry) {
		t.Error("the quarry lives")
	}
}

func TestAnAttackerRunsDownAQuarryThatFleesAndThenGoesOn(t *testing.T) {
	s := firingRange(t, "hold")
	gunner := s.buy(rules.Red, "gunner", -30, 0)
	quarry := s.buy(rules.Green, "dummy", 10, 0)
	s.move(quarry, 10, -100)
	s.obey(battle.Command{Verb: battle.Attack, Tank: gunner, Target: quarry})
	s.obey(battle.Command{Verb: battle.Move, Tank: gunner, At: at(-30, 0), Queued: true})
	s.play(15)
	if s.isAlive(quarry) {
		t.Fatalf("the quarry is at %v and the gunner at %v", s.tank(quarry).Position, s.tank(gunner).Position)
	}
	s.play(10)
	s.wantAt(gunner, at(-30, 0))
}

func TestAnAttackerDrivesRoundAFriendInItsLineOfFire(t *testing.T) {
	s := firingRange(t, "hold")
	gunner := s.buy(rules.Red, "gunner", -6, 0)
	s.buy(rules.Red, "dummy", -2, 0)
	quarry := s.buy(rules.Green, "dummy", 3, 0)
	s.obey(battle.Command{Verb: battle.Attack, Tank: gunner, Target: quarry})
	s.play(8)
	if s.isAlive(quarry) {
		t.Errorf("the gunner is at %v", s.tank(gunner).Position)
	}
}

func TestACrowdThatAttacksOneTankKillsItAndComesToRest(t *testing.T) {
	s := yard(t)
	quarry := s.buy(rules.Green, "dummy", 5, -20)
	for i := range 100 {
		gunner := s.buy(rules.Red, "gunner", float64(-40+i/10*3), float64(-20+i%10*3))
		s.obey(battle.Command{Verb: battle.Attack, Tank: gunner, Target: quarry})
	}
	s.play(40)
	if s.isAlive(quarry) {
		t.Error("the quarry lives")
	}
	s.wantRest()
}

func TestAWaypointIsPassedWithoutStoppingEvenIfItIsTaken(t *testing.T) {
	for _, taken := range []bool{false, true} {
		s := firingRange(t, "hold")
		gunner := s.buy(rules.Red, "gunner", -50, 0)
		if taken {
			s.buy(rules.Red, "dummy", -40, 0)
		}
		s.move(gunner, -40, 0)
		s.obey(battle.Command{Verb: battle.Move, Tank: gunner, At: at(-43, 20), Queued: true})
		s.play(1.4)
		s.wantAt(gunner, at(-43, 0)) // three radii short
		s.play(2)
		s.wantAt(gunner, at(-43, 10))
		s.wantQueue(gunner, rules.Order{To: at(-43, 20)})
	}
}

func TestAnOrdersPaceCapsATanksOwnUntilTheNextOrder(t *testing.T) {
	s := firingRange(t, "hold")
	gunner, dummy := s.buy(rules.Red, "gunner", -50, 0), s.buy(rules.Red, "dummy", -50, 10)
	s.obey(battle.Command{Verb: battle.Move, Tank: gunner, At: at(0, 0), Pace: 300})
	s.obey(battle.Command{Verb: battle.AttackMove, Tank: dummy, At: at(0, 10), Pace: 300})
	s.play(2)
	s.wantAt(gunner, at(-44, 0))
	s.wantAt(dummy, at(-46, 10))
	s.move(gunner, 0, 0)
	s.play(2)
	s.wantAt(gunner, at(-34, 0))
}

func TestATankThatHoldsDoesNotAdvanceWithItsArmy(t *testing.T) {
	s := firingRange(t, "advance")
	gunner := s.buy(rules.Red, "gunner", -50, 100)
	s.move(gunner, -40, 100)
	s.obey(battle.Command{Verb: battle.Hold, Tank: gunner, Queued: true})
	s.play(5)
	s.wantAt(gunner, at(-40, 100))
	s.wantQueue(gunner, rules.Order{Task: rules.Guard})
	s.obey(battle.Command{Verb: battle.Stop, Tank: gunner})
	s.play(2)
	s.wantAt(gunner, at(-30, 100))
}

func TestOnlyATankThatHoldsStaysPutInTraffic(t *testing.T) {
	for verb, wantShoved := range map[battle.Verb]bool{battle.Stop: true, battle.Hold: false} {
		s := firingRange(t, "hold")
		sentry := s.buy(rules.Red, "gunner", -40, 0)
		s.obey(battle.Command{Verb: verb, Tank: sentry})
		for y := -3.0; y <= 3; y += 2 {
			s.move(s.buy(rules.Red, "gunner", -50, y), -30, y)
		}
		shoved := false
		for range 10 * rules.TicksPerSecond {
			s.Step(nil)
			shoved = shoved || s.tank(sentry).Position != at(-40, 0)
		}
		if shoved != wantShoved {
			t.Errorf("after %s: shoved is %t", verb, shoved)
		}
		s.wantRest()
	}
}

func TestAnOrderQueuedBehindAHoldTakesItsPlace(t *testing.T) {
	s := firingRange(t, "hold")
	gunner := s.buy(rules.Red, "gunner", -50, 0)
	s.obey(battle.Command{Verb: battle.Hold, Tank: gunner})
	s.obey(battle.Command{Verb: battle.Move, Tank: gunner, At: at(-45, 0), Queued: true})
	s.play(1)
	s.wantAt(gunner, at(-45, 0))
}

func TestARefusedOrderSaysWhyAndChangesNothing(t *testing.T) {
	s := firingRange(t, "hold")
	gunner, post := s.buy(rules.Red, "gunner", -50, 0), s.buy(rules.Red, "post", -50, 10)
	for range rules.MaxOrders {
		s.obey(battle.Command{Verb: battle.Move, Tank: gunner, Queued: true})
	}
	s.obey(battle.Command{Verb: battle.Attack, Tank: post, Target: 1}) // which it may, though it can't pursue
	before := s.State()
	for want, c := range map[error]battle.Command{
		battle.ErrQueueFull:    {Verb: battle.Hold, Tank: gunner, Queued: true},
		battle.ErrNoSuchTank:   {Verb: battle.Hold, Tank: 1},
		battle.ErrNoSuchTarget: {Verb: battle.Attack, Tank: gunner, Target: post},
		battle.ErrImmobile:     {Verb: battle.AttackMove, Tank: post},
		battle.ErrBadPace:      {Verb: battle.Move, Tank: gunner, Pace: -1},
		battle.ErrOutsideArena: {Verb: battle.Rally, At: at(0, 101)},
	} {
		if err := s.Command(c); !errors.Is(err, want) || !reflect.DeepEqual(s.State(), before) {
			t.Errorf("%+v: got %v, want %v", c, err, want)
		}
	}
	s.obey(battle.Command{Verb: battle.Stop, Tank: gunner})
	s.wantQueue(gunner)
}
