package match_test

import (
	"fmt"
	"strings"
	"testing"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// gunData has a gunner with some more keys. It scans and fires in every tick from the first, and its bullets take 10
// and fly one unit a tick. So the first hits a tank 5 away in tick 5.
// A bearer gives itself a buff with some keys in tick 1, which lasts until tick 31. So does a gunner with "buff".
func gunData(gunner, buff string) string {
	return fmt.Sprintf(`
	"kinds": {
		"gunner": {"damage": 10, "shotsPerSecond": 60, "radarSeconds": 0.01, "precision": 1, "bulletSpeed": 60 %s},
		"post":   {"gun": false},
		"weak":   {"gun": false, "health": 10},
		"strong": {"gun": false, "health": 500},
		"bearer": {"gun": false, "abilities": ["buff"]},
		"runner": {"gun": false, "speed": 10, "range": 2}
	},
	"abilities": {
		"buff":   {"trigger": "start", "effects": ["self", "give"]},
		"splash": {"trigger": "hit", "effects": ["around", "scratch"]}
	},
	"effects": {
		"self":    {"type": "targetSelf"},
		"give":    {"type": "applyBuff", "buff": "given"},
		"around":  {"type": "targetCircle", "range": 3},
		"scratch": {"type": "damage", "amount": 1}
	},
	"buffs": {"given": {"tickSeconds": 0.5 %s}}`, gunner, buff)
}

var loneGunner = []stand{{"gunner", 0, 0}}

func TestADamageTakenScaleChangesEachHit(t *testing.T) {
	for scale, left := range map[string]int32{"0.5": 95, "0.25": 97, "0.001": 99, "0": 100, "2": 80} {
		data := gunData("", `, "damageTakenScale": `+scale)
		wantHealthsWith(t, data, loneGunner, []stand{{"bearer", 5, 0}}, healths{4: {100, 100}, 5: {100, left}})
	}
}

// The first bullet is fired before the buff is applied. Those of ticks 2 to 31 take 15, and the last lands in tick 35.
func TestABulletKeepsTheDamageScaleThatItWasFiredWith(t *testing.T) {
	data := gunData(`, "abilities": ["buff"]`, `, "damageScale": 1.5`)
	wantHealthsWith(t, data, loneGunner, []stand{{"strong", 5, 0}}, healths{
		5: {100, 490}, 6: {100, 475}, 35: {100, 40}, 36: {100, 30},
	})
}

// It fires from tick 2. Its buff ends in tick 31, and the beat of tick 36 takes its target: 34 shots.
func TestARangeScaleBringsAnEnemyIntoRangeWhileItLasts(t *testing.T) {
	data := gunData(`, "range": 4, "abilities": ["buff"]`, `, "rangeScale": 1.25`)
	wantHealthsWith(t, data, loneGunner, []stand{{"strong", 5, 0}}, healths{5: {100, 500}, 100: {100, 160}})
}

// The tanks 7 and 8 would be preferred, but one is out of range and the other behind a friend.
func TestAKindTakesTheReachableEnemyThatItPrefers(t *testing.T) {
	red := []stand{{"gunner", 0, 0}, {"post", -3, -3}}
	green := []stand{
		{"post", 3, 0}, {"strong", 0, 5}, {"weak", 0, -7}, {"post", -9, 0}, {"weak", 11, 0}, {"strong", -7, -7},
	}
	for keys, want := range map[string]rules.ID{
		`"prefer": "nearest"`: 3, `"prefer": "strongest"`: 4, `"prefer": "weakest"`: 5, `"prefer": "farthest"`: 6,
		`"minRange": 5`: 4, `"minRange": 5.001`: 5, `"prefer": "farthest", "indirect": true`: 8,
	} {
		text := configOf(red, green, gunData(`, "range": 10, `+keys, ""))
		inEveryBuildOf(t, text, func(t *testing.T, m *match.Match) {
			t.Helper()
			playTo(m, 1)
			if gunner, _ := m.Tank(1); gunner.Target != want {
				t.Errorf("with %s the target is tank %d, want %d", keys, gunner.Target, want)
			}
		})
	}
}

// The first shell lands on the weak tank in tick 10. The next nine land on nobody, and still splash its neighbour.
// The shell of tick 11 is aimed at that, 12 away, and takes 10 and 1 in tick 22.
func TestAShellFliesOverEverythingAndSplashesWhereItLands(t *testing.T) {
	data := gunData(`, "indirect": true, "minRange": 6, "abilities": ["splash"]`, "") +
		`, "walls": [{"from": [7, -5], "to": [8, 5]}]`
	red := []stand{{"gunner", 0, 0}, {"post", 2, 0}}
	green := []stand{{"post", 5, 0}, {"weak", 10, 0}, {"post", 12, 0}}
	wantHealthsWith(t, data, red, green, healths{
		9: {100, 100, 100, 10, 100}, 10: {100, 100, 100, 0, 99}, 21: {100, 100, 100, 0, 90}, 22: {100, 100, 100, 0, 79},
	})
}

func advancingArmy(text string, army rules.Army) string {
	key := fmt.Sprintf("%q: {", army)
	return strings.Replace(text, key, key+`"stance": "advance", `, 1)
}

// The first shell is aimed at [40, 0] and lands in tick 40, when the runner is 6 nearer.
func TestAShellCanBeDodgedAndShowsItsArc(t *testing.T) {
	text := configOf(loneGunner, []stand{{"runner", 40, 0}}, gunData(`, "indirect": true`, ""))
	inEveryBuildOf(t, advancingArmy(text, rules.Green), func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 1)
		view := battle.View{Area: m.Setup().Rules.Arena()}
		m.Fill(&view)
		want := battle.BulletView{
			Kind: view.Bullets[0].Kind, Position: rules.Point{X: 1000}, Stride: rules.Point{X: 1000}, Age: 1,
			Flight: 40, Landing: rules.Point{X: 40_000},
		}
		if view.Bullets[0] != want {
			t.Errorf("the shell is seen as %+v, want %+v", view.Bullets[0], want)
		}
		playTo(m, 60)
		if score := m.Score(); score.Hits != 0 || score.Bullets == int(score.Shots) {
			t.Errorf("%d hits, and %d of %d shells still fly", score.Hits, score.Bullets, score.Shots)
		}
	})
}

// It drives 0.4 a beat, so it is 6 away after the fifth beat, in tick 30.
func TestAnAdvancingTankBacksAwayFromAnEnemyThatIsTooNear(t *testing.T) {
	text := configOf(loneGunner, []stand{{"strong", 4, 0}}, gunData(`, "indirect": true, "minRange": 6`, ""))
	inEveryBuildOf(t, advancingArmy(text, rules.Red), func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 60)
		if gunner, _ := m.Tank(1); gunner.Position != (rules.Point{X: -2000}) || m.Score().Shots != 31 {
			t.Errorf("it stands at %v and has fired %d shots", gunner.Position, m.Score().Shots)
		}
	})
}
