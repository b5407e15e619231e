package opponent_test

import (
	"testing"

	"metalrain/internal/play/opponent"
)

var easy, normal, hard = computer(opponent.Easy), computer(opponent.Normal), computer(opponent.Hard)

// targets say how often the first player must win on each map.
var targets = []struct {
	name         string
	first, rival entrant
	percent      int
	quick        bool // so one-sided that a single match is a fair test
}{
	{"normal-waiters", normal, waiters(), 90, true},
	{"hard-weavers", hard, weavingHunters, 90, true},
	{"newcomer-easy", newcomer, easy, 50, false},
	{"normal-newcomer", normal, newcomer, 60, false},
	{"normal-easy", normal, easy, 70, false},
	{"hard-easy", hard, easy, 90, true},
	{"hard-normal", hard, normal, 60, false},
	{"normal-campers", normal, withEachArmy(campInTheMiddle), 60, false},
	{"normal-stormers", normal, withEachArmy(stormTheZone), 60, false},
	{"normal-ball", normal, withEachArmy(takePoints(1)), 60, false},
	{"normal-balanced", normal, ballOfBalanced, 50, false}, // the strongest of the five balls
	{"hard-campers", hard, withEachArmy(campInTheMiddle), 70, false},
	{"hard-stormers", hard, withEachArmy(stormTheZone), 70, false},
	{"hard-ball", hard, withEachArmy(takePoints(1)), 70, false},
}

func TestStrength(t *testing.T) {
	t.Parallel()
	for _, target := range targets {
		for i, name := range maps {
			if *matchesFlag == 0 && (!target.quick || testing.Short() && i > 0) {
				continue
			}
			t.Run(target.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				s := series(t, name, target.first, target.rival, max(1, *matchesFlag))
				if s.percent() < target.percent {
					t.Errorf("it won less than %d%%", target.percent)
				}
			})
		}
	}
}

func TestEqualsPlayAWholeMatch(t *testing.T) {
	t.Parallel()
	needsSeries(t)
	for _, name := range maps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := series(t, name, normal, normal, *matchesFlag)
			if s.seconds[0] < 270 || s.median() > 540 {
				t.Error("wanted no match under four and a half minutes, and most under nine")
			}
		})
	}
}
