package match_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/battle/battletest"
	"metalrain/internal/sim/rules"
)

const summonsData = `
"kinds": {
	"post":     {"gun": false},
	"drone":    {"gun": false, "forSale": false},
	"carrier":  {"gun": false, "abilities": ["launch"]},
	"splitter": {"gun": false, "health": 1, "abilities": ["die", "split"]},
	"rabbit":   {"gun": false, "abilities": ["breed"]},
	"hive":     {"gun": false, "abilities": ["swarm"]}
},
"abilities": {
	"launch": {"trigger": "start", "effects": ["threeDrones"]},
	"die":    {"trigger": "start", "effects": ["self", "hurt"]},
	"split":  {"trigger": "death", "effects": ["twoPosts"]},
	"breed":  {"trigger": "start", "effects": ["twoRabbits"]},
	"swarm":  {"trigger": "enemyInRange", "cooldownSeconds": 0.1, "effects": ["mayfly"]}
},
"effects": {
	"self":        {"type": "targetSelf"},
	"hurt":        {"type": "damage"},
	"threeDrones": {"type": "spawn", "kind": "drone", "count": 3, "seconds": 1},
	"twoPosts":    {"type": "spawn", "kind": "post", "count": 2},
	"twoRabbits":  {"type": "spawn", "kind": "rabbit", "count": 2},
	"mayfly":      {"type": "spawn", "kind": "drone", "seconds": 0.2}
}`

var farPost = []stand{{"post", 50, 0}}

// wantPlaces checks where the tanks stand after a tick, in the order of their ids.
func wantPlaces(t *testing.T, m *match.Match, tick rules.Tick, want ...[2]float64) {
	t.Helper()
	playTo(m, tick)
	var got [][2]float64
	for _, tank := range m.State().Tanks {
		got = append(got, [2]float64{float64(tank.Position.X) / rules.Unit, float64(tank.Position.Y) / rules.Unit})
	}
	if m.Score().Tick != tick || !slices.Equal(got, want) {
		t.Errorf("after tick %d: %v; want %v after tick %d", m.Score().Tick, got, want, tick)
	}
}

func TestSummonedTanksJoinOnTheNextBeatAndLastTheirTime(t *testing.T) {
	inEveryBuildOf(t, configOf([]stand{{"carrier", 0, 0}}, farPost, summonsData), func(t *testing.T, m *match.Match) {
		t.Helper()
		carrier, post := [2]float64{0, 0}, [2]float64{50, 0}
		all := [][2]float64{carrier, post, {1.5, 1.5}, {1.5, -1.5}, {-1.5, 1.5}}
		wantPlaces(t, m, 5, carrier, post)
		wantPlaces(t, m, 6, all...)
		wantPlaces(t, m, 65, all...)
		wantPlaces(t, m, 66, carrier, post)
	})
}

// The walls leave only a corridor to the left.
func TestSummonedTanksStayOnTheirSideOfAWall(t *testing.T) {
	const walls = `, "walls": [
		{"from": [1, -20], "to": [1.1, 20]}, {"from": [-20, 1], "to": [1, 1.1]}, {"from": [-20, -1], "to": [1, -1.1]}
	]`
	text := configOf([]stand{{"carrier", 0, 0}}, farPost, summonsData+walls)
	inEveryBuildOf(t, text, func(t *testing.T, m *match.Match) {
		t.Helper()
		wantPlaces(t, m, 6, [][2]float64{{0, 0}, {50, 0}, {-3, 0}, {-6, 0}, {-9, 0}}...)
	})
}

// Red has no tank from tick 1 to tick 6.
func TestAnArmyWhoseLastTankSplitsFightsOn(t *testing.T) {
	inEveryBuildOf(t, configOf([]stand{{"splitter", 0, 0}}, farPost, summonsData), func(t *testing.T, m *match.Match) {
		t.Helper()
		wantPlaces(t, m, 7, [][2]float64{{50, 0}, {0, 0}, {1.5, 1.5}}...)
	})
}

func TestAKindThatSummonsItselfStopsAtTheLimit(t *testing.T) {
	text := configOf([]stand{{"rabbit", 0, 0}}, farPost, summonsData+`, "armyLimit": 20`)
	inEveryBuildOf(t, text, func(t *testing.T, m *match.Match) {
		t.Helper()
		for beat, want := range []int{1, 3, 7, 15, 20, 20} {
			playTo(m, rules.Tick(beat)*rules.BeatTicks)
			if got := m.Score().Tanks[rules.Red]; got != want {
				t.Errorf("%d rabbits after %d beats, want %d", got, beat, want)
			}
		}
	})
}

// Both armies together may have 10 tanks, so there are no more ids than that.
func TestALongBattleUsesItsIDsAgain(t *testing.T) {
	text := configOf([]stand{{"hive", 0, 0}}, farPost, summonsData+`, "armyLimit": 5`)
	inEveryBuildOf(t, text, func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 600)
		if s := m.Score(); s.Summoned[rules.Red] != 100 || s.Tanks[rules.Red] != 3 || s.LastID != 10 {
			t.Errorf("%d summoned, %d left and %d ids; want 100, 3 and 10", s.Summoned[0], s.Tanks[0], s.LastID)
		}
	})
}

// Shells summon tanks in the midst of the enemy, where the sleepers round them must wake, and into the way of
// bullets. The builds with the exhaustive radar have no sleepers, and the one that is rebuilt traces every bullet anew.
func TestSummonsInAStandingBattleGiveOneBattle(t *testing.T) {
	summoned := 0
	for seed := range seeds(8) {
		all := newLockstep(t, seed, func(random *rand.Rand) *battle.Setup {
			setup := battletest.RandomSetup(random, 200)
			battletest.AddWalls(random, setup, 4*random.IntN(2))
			r := &setup.Rules
			r.Effects = []rules.Effect{{Type: "spawn", Kind: 1, Count: 2, LifeTicks: 40}}
			r.Abilities = []rules.Ability{{Trigger: rules.Hit, CooldownTicks: 50, Effects: []rules.EffectID{0}}}
			r.Kinds[0].Abilities, r.Kinds[0].Indirect, r.Kinds[0].Stride = []rules.AbilityID{0}, true, 83_333
			for i := range r.Kinds {
				r.Kinds[i].ReloadTicks, r.Kinds[i].RadarTicks, r.Kinds[i].Damage = 40, 10, 1
			}
			return surveyed(setup)
		})
		for range 100 {
			all.step()
		}
		summoned += all.matches[0].Score().Summoned[rules.Red]
		all.close()
	}
	if summoned < 100 && !testing.Short() {
		t.Errorf("only %d tanks were summoned, too few to prove much", summoned)
	}
}

func TestACommanderCannotBuyADroneAndLosesNoneToTime(t *testing.T) {
	inEveryBuildOf(t, fmt.Sprintf(`{"commander": {}, %s}`, summonsData), func(t *testing.T, m *match.Match) {
		t.Helper()
		buy := func(army rules.Army, name string, x int32) error {
			kind := slices.IndexFunc(m.Setup().Rules.Kinds, func(kind rules.Kind) bool { return kind.Name == name })
			command := battle.Command{Army: army, Verb: battle.Buy, Kind: rules.KindID(kind), At: rules.Point{X: x}}
			return m.Command(command)
		}
		if err := buy(rules.Red, "drone", -60_000); !errors.Is(err, battle.ErrNotForSale) {
			t.Errorf("buying a drone: %v", err)
		}
		if err := errors.Join(buy(rules.Red, "carrier", -60_000), buy(rules.Green, "splitter", 60_000)); err != nil {
			t.Fatal(err)
		}
		for _, tick := range []rules.Tick{10, 70} {
			playTo(m, tick)
			if s := m.Score(); s.Losses(rules.Red) != 0 || s.Losses(rules.Green) != 1 {
				t.Errorf("tick %d: losses of %d and %d, want 0 and 1", tick, s.Losses(rules.Red), s.Losses(rules.Green))
			}
		}
	})
}
