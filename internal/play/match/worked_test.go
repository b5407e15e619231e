package match_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// The cases in this file are worked out by hand from docs/rules.md.
// Healths are given in the order of the tanks, red first.

// stand is a tank of a kind, at a place.
type stand struct {
	kind string
	x, y float64
}

func army(stands []stand) string {
	var fields []string
	for _, s := range stands {
		const field = `{"tanks": 1, "rows": 1, "origin": [%g, %g], "step": [0, 0], "mix": {%q: 1}}`
		fields = append(fields, fmt.Sprintf(field, s.x, s.y, s.kind))
	}
	return `{"fields": [` + strings.Join(fields, ",") + `]}`
}

// workedData has the kinds of all the cases. A post is a tank of 100 health that does nothing.
const workedData = `
"kinds": {
	"post":      {"gun": false},
	"heavyPost": {"gun": false, "mass": 275},
	"lightPost": {"gun": false, "mass": 50},
	"match":     {"gun": false, "abilities": ["igniteOnce"]},
	"lighter":   {"gun": false, "abilities": ["igniteOnce", "igniteLater"]},
	"poisoner":  {"gun": false, "abilities": ["poisonThrice"]},
	"sweeper":   {"gun": false, "damage": 40, "abilities": ["sweep"]},
	"reaper":    {"gun": false, "damage": 40, "abilities": ["reap"]},
	"lancer":    {"gun": false, "damage": 40, "abilities": ["lance"]},
	"picker":    {"gun": false, "damage": 40, "abilities": ["pick"]},
	"shover":    {"gun": false, "abilities": ["shoveOnce"]},
	"bomb":      {"gun": false, "health": 10, "damage": 30, "abilities": ["explode"]},
	"fuse":      {"gun": false, "health": 10, "damage": 30, "abilities": ["die", "explode"]},
	"cursed":    {"gun": false, "abilities": ["curseSelf"]},
	"nibbler":   {"gun": false, "abilities": ["nibble"]},
	"medic":     {"gun": false, "abilities": ["firstAid"]},
	"torch":     {"damage": 1, "shotsPerSecond": 0.02, "abilities": ["incendiary"]}
},
"abilities": {
	"igniteOnce":   {"trigger": "start", "effects": ["around", "ignite"]},
	"igniteLater":  {"trigger": "start", "effects": ["self", "wait"]},
	"poisonThrice": {"trigger": "start", "effects": ["around", "envenom", "envenom", "envenom"]},
	"sweep":        {"trigger": "start", "effects": ["cone", "hurt"]},
	"reap":         {"trigger": "start", "effects": ["wideCone", "hurt"]},
	"lance":        {"trigger": "start", "effects": ["thinCone", "hurt"]},
	"pick":         {"trigger": "start", "effects": ["twoPosts", "hurt"]},
	"shoveOnce":    {"trigger": "start", "effects": ["around", "shove"]},
	"die":          {"trigger": "start", "effects": ["self", "hurt"]},
	"explode":      {"trigger": "death", "effects": ["everyone", "hurt"]},
	"curseSelf":    {"trigger": "start", "effects": ["self", "recurse"]},
	"nibble":       {"trigger": "enemyInRange", "cooldownSeconds": 50, "effects": ["around", "quarter"]},
	"firstAid":     {"trigger": "enemyInRange", "cooldownSeconds": 1, "effects": ["friends", "mend"]},
	"incendiary":   {"trigger": "hit", "effects": ["ignite"]}
},
"effects": {
	"around":   {"type": "targetCircle", "range": 10},
	"friends":  {"type": "targetCircle", "range": 10, "mask": ["friend"]},
	"everyone": {"type": "targetCircle", "range": 5, "mask": ["enemy", "friend"]},
	"twoPosts": {"type": "targetCircle", "range": 20, "maxResults": 2, "mask": ["enemy", "post"]},
	"cone":     {"type": "targetCone", "range": 10, "arc": 90},
	"wideCone": {"type": "targetCone", "range": 10, "arc": 270},
	"thinCone": {"type": "targetCone", "range": 10, "arc": 1},
	"self":     {"type": "targetSelf"},
	"hurt":     {"type": "damage"},
	"scorch":   {"type": "damage", "amount": 4},
	"quarter":  {"type": "damage", "amount": 25},
	"mend":     {"type": "heal", "amount": 30},
	"shove":    {"type": "knockback", "force": 275},
	"ignite":   {"type": "applyBuff", "buff": "burn"},
	"envenom":  {"type": "applyBuff", "buff": "poison"},
	"wait":     {"type": "applyBuff", "buff": "delay"},
	"recurse":  {"type": "applyBuff", "buff": "curse"}
},
"buffs": {
	"burn":   {"ticks": 5, "tickSeconds": 0.5, "maxStacks": 1, "onTick": ["scorch"]},
	"poison": {"ticks": 5, "tickSeconds": 0.5, "maxStacks": 2, "onTick": ["scorch"]},
	"delay":  {"tickSeconds": 1.25, "onExpire": ["around", "ignite"]},
	"curse":  {"onApply": ["scorch", "recurse"]}
}`

func inEveryBuild(t *testing.T, red, green []stand, check func(t *testing.T, m *match.Match)) {
	t.Helper()
	inEveryBuildOf(t, configOf(red, green, workedData), check)
}

func configOf(red, green []stand, data string) string {
	return fmt.Sprintf(`{"red": %s, "green": %s, %s}`, army(red), army(green), data)
}

func inEveryBuildOf(t *testing.T, text string, check func(t *testing.T, m *match.Match)) {
	t.Helper()
	c, err := config.Parse("worked.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, radar := range battle.Radars {
		for _, engine := range engines(c.Setup, radar, 3) {
			t.Run(nameOf(engine), func(t *testing.T) { check(t, start(t, c.Setup, engine)) })
		}
	}
}

func playTo(m *match.Match, tick rules.Tick) {
	for m.Score().Tick < tick && !m.Finished() {
		m.Step(nil)
	}
}

// healths has every tank's health after some ticks. The destroyed have 0.
type healths map[rules.Tick][]int32

func wantHealths(t *testing.T, red, green []stand, want healths) {
	t.Helper()
	wantHealthsWith(t, workedData, red, green, want)
}

func wantHealthsWith(t *testing.T, data string, red, green []stand, want healths) {
	t.Helper()
	inEveryBuildOf(t, configOf(red, green, data), func(t *testing.T, m *match.Match) {
		t.Helper()
		for _, tick := range slices.Sorted(maps.Keys(want)) {
			playTo(m, tick)
			got := make([]int32, len(red)+len(green))
			for _, tank := range m.State().Tanks {
				got[tank.ID-1] = tank.Health
			}
			if m.Score().Tick != tick || !slices.Equal(got, want[tick]) {
				t.Errorf("after tick %d: %v; want %v after tick %d", m.Score().Tick, got, want[tick], tick)
			}
		}
	})
}

// Lit in tick 1, it takes 4 in ticks 31, 61, 91, 121 and 151.
func TestOneBurnTakesTwentyHealth(t *testing.T) {
	wantHealths(t, []stand{{"match", 0, 0}}, []stand{{"post", 5, 0}}, healths{
		30: {100, 100}, 31: {100, 96}, 150: {100, 84}, 151: {100, 80}, 1000: {100, 80},
	})
}

// The torch fires once in 50 seconds, and its bullet takes 1.
func TestAHitBurnsItsVictimAlone(t *testing.T) {
	wantHealths(t, []stand{{"torch", 0, 0}}, []stand{{"post", 5, 0}, {"post", 7, 0}}, healths{2900: {100, 79, 100}})
}

// Lit again in tick 76, after two of its ticks, the burn has five more, in its old rhythm: 91 to 211.
func TestABurnAtMaxStacksStartsItsCountAfresh(t *testing.T) {
	wantHealths(t, []stand{{"lighter", 0, 0}}, []stand{{"post", 5, 0}}, healths{
		90: {100, 92}, 91: {100, 88}, 210: {100, 76}, 211: {100, 72}, 1000: {100, 72},
	})
}

func TestStacksAddUpToMaxStacks(t *testing.T) {
	wantHealths(t, []stand{{"poisoner", 0, 0}}, []stand{{"post", 5, 0}}, healths{31: {100, 92}, 1000: {100, 60}})
}

// The nearest enemy turns the cone along the x axis. It reaches 10 units, and 45° to either side.
func TestAConeIncludesItsEdges(t *testing.T) {
	wantHealths(t, []stand{{"sweeper", 0, 0}, {"post", 6, 0}}, []stand{
		{"post", 3, 0},
		{"post", 4, 4}, {"post", 4, -4}, {"post", 10, 0}, // on the edges
		{"post", 6, 6.01}, {"post", 6, -6.01}, {"post", 9.6, 2.81}, // just past them
		{"post", -4, 0},
	}, healths{1: {100, 100, 60, 60, 60, 60, 100, 100, 100, 100}})
}

func TestWideAndThinConesEndAtTheirEdges(t *testing.T) {
	wantHealths(t, []stand{{"reaper", 0, 0}}, []stand{
		{"post", 3, 0}, {"post", -3, 3}, {"post", -3, -3}, {"post", -6.01, 6}, {"post", -4, 0},
	}, healths{1: {100, 60, 60, 60, 100, 100}})
	// Half a degree is 0.052 to the side at 6 units, and 0.079 at 9.
	wantHealths(t, []stand{{"lancer", 0, 0}}, []stand{
		{"post", 3, 0}, {"post", 6, 0.052}, {"post", 9, 0.082}, {"post", -4, 0},
	}, healths{1: {100, 60, 60, 100, 100}})
}

func TestTheNearestThatPassTheMaskAreChosen(t *testing.T) {
	wantHealths(t, []stand{{"picker", 0, 0}, {"post", 0, 3}},
		[]stand{{"post", 12, 0}, {"heavyPost", 3, 0}, {"post", 0, -9}, {"post", -6, 0}},
		healths{1: {100, 100, 100, 100, 60, 60}})
}

// The post loses 40 in tick 1, and is given 30 in ticks 1, 61 and 121. Healing comes before damage.
func TestHealingStopsAtFullHealth(t *testing.T) {
	wantHealths(t, []stand{{"medic", -8, 0}, {"post", 0, 0}}, []stand{{"sweeper", 5, 0}}, healths{
		1: {100, 60, 100}, 60: {100, 60, 100}, 61: {100, 90, 100}, 121: {100, 100, 100},
	})
}

// A force of 275 moves a mass of 100 by 2.75 units, 275 by 1, and 50 by 5.5.
func TestKnockbackIsLessForMoreMass(t *testing.T) {
	posts := []stand{{"post", 4, 0}, {"heavyPost", 0, 4}, {"lightPost", -4, 0}}
	inEveryBuild(t, []stand{{"shover", 0, 0}}, posts, func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 300)
		for i, want := range []rules.Point{{}, {X: 6750}, {Y: 5000}, {X: -9500}} {
			if got := m.State().Tanks[i].Position; got != want {
				t.Errorf("tank %d is at %v, want %v", i, got, want)
			}
		}
	})
}

// Each blast reaches 5 units, so only the next in the row.
func TestADeathChainAdvancesOneLinkATick(t *testing.T) {
	red := []stand{{"fuse", 0, 0}, {"post", -50, 0}}
	green := []stand{{"bomb", 4, 0}, {"bomb", 8, 0}, {"post", 12, 0}}
	wantHealths(t, red, green, healths{
		1:   {0, 100, 10, 10, 100},
		2:   {0, 100, 0, 10, 100},
		3:   {0, 100, 0, 0, 100},
		4:   {0, 100, 0, 0, 70},
		100: {0, 100, 0, 0, 70},
	})
}

func wantEnd(t *testing.T, red, green []stand, winner battle.Winner, tick rules.Tick) {
	t.Helper()
	inEveryBuild(t, red, green, func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 2*tick)
		if got := m.Score(); got.Winner != winner || got.Tick != tick {
			t.Errorf("%s at tick %d, want %s at tick %d", got.Winner, got.Tick, winner, tick)
		}
	})
}

// Red is gone after tick 1, but its blast takes green's last tank in tick 2, which has its own in tick 3.
func TestTheLastTankStillGoesOff(t *testing.T) {
	wantEnd(t, []stand{{"fuse", 0, 0}}, []stand{{"bomb", 4, 0}}, battle.Draw, 3)
}

// The curse is applied in tick 1. From tick 2 on it takes 4 and applies itself, once a tick, 25 times.
func TestABuffThatAppliesItselfRunsOnceATick(t *testing.T) {
	red, green := []stand{{"cursed", 0, 0}}, []stand{{"post", 50, 0}}
	wantHealths(t, red, green, healths{1: {100, 100}, 2: {96, 100}, 11: {60, 100}})
	wantEnd(t, red, green, battle.GreenWins, 26)
}

// A battle is drawn after 3,600 quiet ticks. The nibbler takes 25 in ticks 1, 3,001, 6,001 and 9,001, if it can reach.
func TestDamageByAnAbilityPreventsADraw(t *testing.T) {
	wantEnd(t, []stand{{"nibbler", 0, 0}}, []stand{{"post", 10, 0}}, battle.RedWins, 9001)
	wantEnd(t, []stand{{"nibbler", 0, 0}}, []stand{{"post", 10.001, 0}}, battle.Draw, 3600)
}

func TestEveryBuildPlaysTheArsenalAlike(t *testing.T) {
	c, err := config.Load(config.Request{Preset: "arsenal", Tanks: "60"})
	if err != nil {
		t.Fatal(err)
	}
	var matches []*match.Match
	for _, engine := range engines(c.Setup, battle.Indexed, 3) {
		matches = append(matches, start(t, c.Setup, engine))
	}
	first := matches[0]
	for !first.Finished() {
		for _, m := range matches {
			m.Step(nil)
			if m.Checksum() != first.Checksum() {
				t.Fatalf("%s differs in tick %d", nameOf(m.Engine()), m.Score().Tick)
			}
		}
	}
	if score := matches[0].Score(); score.Winner == battle.Draw {
		t.Errorf("a draw: %+v", score)
	}
}
