package opponent_test

import (
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func hardAgainstNormal(t *testing.T, mode builds.Mode, seed int64) *record {
	t.Helper()
	setup := preset(t, maps[0])
	if testing.Short() {
		setup.Rules.LimitTicks = 90 * rules.TicksPerSecond
	}
	hard := opponent.New(setup, rules.Red, opponent.Hard, seed)
	normal := opponent.New(setup, rules.Green, opponent.Normal, seed)
	return finish(t, setup, mode, hard, normal)
}

// replayer gives a match's commands again, each in the tick that it is stamped with.
type replayer struct{ commands []battle.Command }

func (r *replayer) Play(field opponent.Field) {
	for len(r.commands) > 0 && r.commands[0].Tick == field.Score().Tick {
		if field.Command(r.commands[0]) != nil {
			return
		}
		r.commands = r.commands[1:]
	}
}

func TestAMatchFollowsFromItsSeedAndFromItsCommands(t *testing.T) {
	t.Parallel()
	want := hardAgainstNormal(t, builds.OOP, 1)
	commanded := &battle.Setup{Rules: rules.Rules{Commander: &rules.Commander{}}}
	for _, mode := range builds.Playing(commanded) {
		if got := hardAgainstNormal(t, mode, 1); !slices.Equal(got.commands, want.commands) {
			t.Errorf("it plays differently in %s", mode)
		}
	}
	if other := hardAgainstNormal(t, builds.OOP, 2); slices.Equal(other.commands, want.commands) {
		t.Error("another seed gives the same match")
	}
	if got := finish(t, want.Setup(), builds.ECS, &replayer{want.commands}); got.Checksum() != want.Checksum() {
		t.Errorf("its commands alone end in %+v, not %+v", got.Score(), want.Score())
	}
}

func TestItBuysTheAnswerToTheEnemysArmy(t *testing.T) {
	t.Parallel()
	for prey, kinds := range answers {
		setup := preset(t, maps[0])
		setup.Rules.Commander.Energy = 500
		setup.Rules.LimitTicks = 1
		enemy := habit{kinds: []string{prey}, stand: line, every: 1}.entrant(setup, rules.Red, 1)
		var spent int64
		green := opponent.New(setup, rules.Green, opponent.Normal, 1)
		for _, c := range finish(t, setup, builds.OOP, enemy, green).commands {
			kind := &setup.Rules.Kinds[c.Kind]
			if c.Army == rules.Green && c.Verb == battle.Buy && slices.Contains(kinds, kind.Name) {
				spent += kind.Cost
			}
		}
		if 4*spent < setup.Rules.Commander.Energy {
			t.Errorf("against %s it spent only %d on %v", prey, spent, kinds)
		}
	}
}

func TestItPlaysAnyConfig(t *testing.T) {
	t.Parallel()
	const immobile = `"kinds": {"balanced": {"speed": 0}, "hunter": {"speed": 0}, "light": {"speed": 0}}`
	for name, text := range map[string]string{
		"no limit to range":   `{"commander": {}}`,
		"no waves":            `{"commander": {"waves": 0}, "kinds": {"light": {"range": 10}}}`,
		"energy for one tank": `{"commander": {"energy": 4, "waves": 0}, "bulletSpeed": 5000}`,
		"nothing can move":    `{"commander": {}, ` + immobile + `}`,
		"a full zone":         `{"commander": {"energy": 1000000, "arena": [10, 10], "zone": 1}}`,
		"zones that touch":    `{"commander": {"arena": [40, 300], "zone": 20}, "bulletSpeed": 100}`,
		"giants": `{"commander": {"arena": [10000, 10000], "zone": 3000},
			"tankRadius": 300, "bulletSpeed": 5000}`,
		"kinds without a gun": `{"commander": {}, "bulletSpeed": 100, "kinds": {
			"dummy": {"gun": false, "cost": 1, "damage": 1000},
			"ram": {"gun": false, "range": 4, "abilities": ["butt"]}},
			"abilities": {"butt": {"trigger": "enemyInRange", "cooldownSeconds": 1, "effects": ["near", "hurt"]}},
			"effects": {"near": {"type": "targetCircle", "range": 4}, "hurt": {"type": "damage"}}}`,
		"a sealed point": `{"commander": {"points": [{"at": [0, 0], "radius": 2}]}, "walls": [
			{"from": [-9, -9], "to": [9, -5]}, {"from": [-9, 5], "to": [9, 9]},
			{"from": [-9, -9], "to": [-5, 9]}, {"from": [5, -9], "to": [9, 9]}]}`,
		"two points": `{"commander": {"points": [{"at": [-40, 0]}, {"at": [40, 0]}]}, "bulletSpeed": 30,
			"kinds": {"balanced": {"range": 25}, "hunter": {"range": 34}, "light": {"range": 16}}}`,
		"a zone that is mostly wall": `{"commander": {}, "walls": [{"from": [-80, -50], "to": [-45, 36]},
			{"from": [45, -36], "to": [80, 50]}]}`,
		"odd kinds": `{"commander": {}, "bulletSpeed": 100, "kinds": {"tower": {"speed": 0, "cost": 1},
			"dream": {"cost": 1000000, "health": 1000000000, "damage": 1, "range": 2000000},
			"ram": {"range": 3, "speed": 10000}}}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, err := config.Parse(name, []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			for i, strength := range opponent.Strengths {
				army := rules.Army(i % 2)
				tested := opponent.New(c.Setup, army, strength, 1)
				rival := opponent.New(c.Setup, army.Enemy(), opponent.Easy, 1)
				score := finish(t, c.Setup, builds.OOP, tested, rival).Score()
				if score.Bought[army] == 0 || score.Hits == 0 || score.Tick >= c.Setup.Rules.LimitTicks {
					t.Errorf("%s: %+v", strength, score)
				}
			}
		})
	}
}
