package match_test

import (
	"fmt"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// hill has a point in the middle that takes a second to capture. Its tanks reach nobody, and drive a unit in a beat.
func hill(t *testing.T, limitSeconds int) scene {
	t.Helper()
	return newScene(t, fmt.Sprintf(`{"timeLimitSeconds": %d, "kinds": {"light": {"range": 1, "speed": 10, "cost": 4}},
		"commander": {"energy": 20, "waves": 0, "arena": [100, 40], "zone": 50,
			"captureSeconds": 1, "victorySeconds": 10,
			"points": [{"at": [0, 0], "radius": 5, "energyPerSecond": 0.333}]}}`, limitSeconds))
}

func (s scene) wantControl(when string, want rules.Control) {
	s.t.Helper()
	if got := s.Score().Points[0]; got != want {
		s.t.Errorf("%s: the point is %+v, not %+v", when, got, want)
	}
}

func (s scene) wantEnd(winner battle.Winner, ending battle.Ending, tick rules.Tick) {
	s.t.Helper()
	if got := s.Score(); got.Winner != winner || got.Ending != ending || got.Tick != tick {
		s.t.Errorf("%s wins by ending %d at tick %d, not %s by %d at %d",
			got.Winner, got.Ending, got.Tick, winner, ending, tick)
	}
}

func TestAPointIsTakenAndPaysAHolderWhoHasLeft(t *testing.T) {
	s := hill(t, 100)
	red := s.buy(rules.Red, "light", -5, 0) // on the very edge
	s.buy(rules.Green, "light", 5.01, 0)
	s.play(0.9)
	s.wantControl("after nine beats", rules.Control{Taker: rules.Red, Progress: 54})
	s.play(0.1)
	s.wantControl("after ten", rules.Control{Held: true, Holder: rules.Red})
	s.move(red, -30, 0)
	s.play(7)
	score, r := s.Score(), &s.Setup().Rules
	if score.Earned != [2]int64{7 * 333, 0} || score.Energy(r, rules.Red) != 20-4+2 || score.Ahead[rules.Red] != 420 {
		t.Errorf("after holding it for 7 s: %+v", score)
	}
	s.play(10)
	s.wantEnd(battle.RedWins, battle.ByGround, 660)
}

func TestProgressFreezesAndDrainsBeforeTheOtherSideGainsAny(t *testing.T) {
	s := hill(t, 100)
	red := s.buy(rules.Red, "light", -5, 0)
	s.buy(rules.Green, "light", 40, 0)
	s.play(0.5)
	green := s.buy(rules.Green, "light", 5, 0)
	s.play(2)
	s.wantControl("with both on it", rules.Control{Taker: rules.Red, Progress: 30, Contested: true})
	s.move(red, -30, 0)
	s.play(0.2)
	s.wantControl("two beats after red has left", rules.Control{Taker: rules.Red, Progress: 18})
	s.play(0.7)
	s.wantControl("nine beats after", rules.Control{Taker: rules.Green, Progress: 24})
	s.move(green, 30, 0)
	s.play(0.3)
	s.wantControl("with nobody on it", rules.Control{Taker: rules.Green, Progress: 6})
}

func TestAPointPassesStraightToTheEnemyAndTheTimeLimitGoesToWhoLedLonger(t *testing.T) {
	s := hill(t, 8)
	red := s.buy(rules.Red, "light", -5, 0)
	s.buy(rules.Green, "light", 40, 0)
	s.play(4)
	s.move(red, -30, 0)
	s.buy(rules.Green, "light", 5, 0)
	s.play(0.9)
	s.wantControl("meanwhile", rules.Control{Held: true, Holder: rules.Red, Taker: rules.Green, Progress: 54})
	s.play(0.1)
	s.wantControl("then", rules.Control{Held: true, Holder: rules.Green})
	s.play(10)
	if ahead := s.Score().Ahead; ahead != [2]rules.Tick{240, 180} {
		t.Errorf("the sides were ahead for %v ticks", ahead)
	}
	s.wantEnd(battle.RedWins, battle.ByTime, 480)
}

func TestTheTimeLimitIsADrawIfNobodyLed(t *testing.T) {
	s := hill(t, 2)
	s.buy(rules.Red, "light", -40, 0)
	s.buy(rules.Green, "light", 40, 0)
	s.play(3)
	s.wantEnd(battle.Draw, battle.ByTime, 120)
}

func TestASideWithNoTankPlaysOnWhileItHoldsAPoint(t *testing.T) {
	r := &rules.Rules{Commander: &rules.Commander{}, LimitTicks: 100}
	for held, want := range map[bool]battle.Winner{true: battle.Undecided, false: battle.GreenWins} {
		score := battle.Score{Winner: battle.Undecided, Tanks: [2]int{rules.Green: 1}}
		score.Points[0] = rules.Control{Held: held, Holder: rules.Red}
		if score.Judge(r, true, nil); score.Winner != want {
			t.Errorf("with the point held %v, the winner is %s", held, score.Winner)
		}
	}
}
