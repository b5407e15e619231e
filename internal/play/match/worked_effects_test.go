package match_test

import (
	"slices"
	"testing"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const effectData = `
"kinds": {
	"post":    {"gun": false},
	"weak":    {"gun": false, "health": 50},
	"gunner":  {"damage": 10, "shotsPerSecond": 60, "radarSeconds": 0.01, "precision": 1, "bulletSpeed": 60},
	"tesla":   {"gun": false, "abilities": ["arc"]},
	"bully":   {"gun": false, "abilities": ["pickOn"]},
	"jester":  {"gun": false, "abilities": ["jeer"]},
	"thorny":  {"gun": false, "abilities": ["thorns"]},
	"nettle":  {"gun": false, "abilities": ["pickOn", "thorns"]},
	"furious": {"gun": false, "abilities": ["rage", "nag"]}
},
"abilities": {
	"arc":    {"trigger": "start", "effects": ["chain", "hurt"]},
	"pickOn": {"trigger": "start", "effects": ["weakest", "hurt"]},
	"jeer":   {"trigger": "start", "effects": ["around", "taunt"]},
	"thorns": {"trigger": "damaged", "effects": ["prick"]},
	"rage":   {"trigger": "start", "effects": ["self", "enrage", "enrage"]},
	"nag":    {"trigger": "enemyInRange", "effects": ["around", "prick"]}
},
"effects": {
	"chain":   {"type": "targetChain", "range": 6, "jumps": 2, "visual": "shock", "sound": "zap"},
	"weakest": {"type": "targetCircle", "range": 10, "maxResults": 1, "prefer": "weakest"},
	"around":  {"type": "targetCircle", "range": 20},
	"self":    {"type": "targetSelf"},
	"hurt":    {"type": "damage"},
	"prick":   {"type": "damage", "amount": 3},
	"taunt":   {"type": "taunt"},
	"enrage":  {"type": "applyBuff", "buff": "rage"}
},
"buffs": {"rage": {"tickSeconds": 60, "maxStacks": 2, "damageScale": 2}}`

// From [5, 0] the nearest is [9, 0]. From there it would be [5, 0] again, so it is [9, 5], which is the last jump.
func TestAChainJumpsToTheNearestTankThatItHasNotStruck(t *testing.T) {
	tesla := []stand{{"tesla", 0, 0}}
	posts := []stand{{"post", 5, 0}, {"post", 9, 0}, {"post", 9, 5}, {"post", 9, 8}}
	wantHealthsWith(t, effectData, tesla, posts, healths{1: {100, 75, 75, 75, 100}})

	walled := effectData + `, "walls": [{"from": [8, 2], "to": [10, 3]}]`
	wantHealthsWith(t, walled, tesla, posts, healths{1: {100, 75, 75, 100, 100}})

	inEveryBuildOf(t, configOf(tesla, posts[:2], effectData), func(t *testing.T, m *match.Match) {
		t.Helper()
		impacts := battle.Impacts{Area: m.Setup().Rules.Arena(), Flashes: make([]battle.Flash, 0, 10)}
		m.Step(&impacts)
		want := []battle.Flash{
			{Visual: "shock", Sound: "zap", Jump: true, To: rules.Point{X: 5000}},
			{Visual: "shock", Sound: "zap", Jump: true, At: rules.Point{X: 5000}, To: rules.Point{X: 9000}},
		}
		if !slices.Equal(impacts.Flashes, want) {
			t.Errorf("the flashes are %+v, want %+v", impacts.Flashes, want)
		}
	})
}

func TestACircleTakesTheTanksThatItPrefers(t *testing.T) {
	green := []stand{{"post", 3, 0}, {"weak", 9, 0}, {"weak", 6, 0}, {"weak", 11, 0}}
	wantHealthsWith(t, effectData, []stand{{"bully", 0, 0}}, green, healths{1: {100, 100, 50, 25, 50}})
}

// Both gunners take the post in tick 1. The second has a friend between itself and the jester.
func TestATauntTurnsThoseThatCanReachTheCaster(t *testing.T) {
	red := []stand{{"gunner", 0, 0}, {"gunner", 10, 0}, {"post", 5, 5}}
	green := []stand{{"post", 5, -3}, {"jester", 0, 10}}
	inEveryBuildOf(t, configOf(red, green, effectData), func(t *testing.T, m *match.Match) {
		t.Helper()
		playTo(m, 1)
		if tanks := m.State().Tanks; tanks[0].Target != 5 || tanks[1].Target != 4 {
			t.Errorf("the targets are %d and %d, want 5 and 4", tanks[0].Target, tanks[1].Target)
		}
	})
}

// Two bullets hit in each tick from 5 on. The thorns answer a tick later, once, and at the lower id.
func TestThornsAnswerOneAttackerInTheNextTick(t *testing.T) {
	red := []stand{{"gunner", 0, 0}, {"gunner", 10, 0}}
	wantHealthsWith(t, effectData, red, []stand{{"thorny", 5, 0}}, healths{5: {100, 100, 80}, 6: {97, 100, 60}})
}

func TestThornsDoNotAnswerThorns(t *testing.T) {
	wantHealthsWith(t, effectData, []stand{{"nettle", 0, 0}}, []stand{{"thorny", 5, 0}}, healths{
		1: {100, 75}, 2: {97, 75}, 3: {97, 75}, 60: {97, 75},
	})
}

// It takes 3 in tick 1, and with two stacks four times that in tick 61.
func TestDamageScalesMultiplyAnAbilitysDamage(t *testing.T) {
	wantHealthsWith(t, effectData, []stand{{"furious", 0, 0}}, []stand{{"post", 5, 0}}, healths{
		60: {100, 97}, 61: {100, 85},
	})
}
