package config_test

import (
	"fmt"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
)

// verdict returns all that loading a config has to say of it.
func verdict(t *testing.T, keys string) string {
	t.Helper()
	c, err := configtest.LoadFiles(t, map[string]string{"c.json": "{" + keys + "}"})
	if err != nil {
		return err.Error()
	}
	return strings.Join(c.Warnings, "\n")
}

func wantVerdicts(t *testing.T, cases map[string]string) {
	t.Helper()
	for keys, want := range cases {
		if got := verdict(t, keys); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngives: %s\nwant:  %s", keys, got, want)
		}
	}
}

func TestMistakesInGuns(t *testing.T) {
	const light = `"kinds": {"light": `
	wantVerdicts(t, map[string]string{
		light + `{"range": 50, "minRange": 50}}`:                     `must be less than its "range" of 50`,
		light + `{"minRange": 5}}`:                                   ``,
		light + `{"prefer": "weakest"}}`:                             `give it a "range"`,
		light + `{"prefer": "weakest", "range": "far"}}`:             `"range" must be 0, or a number`,
		light + `{"prefer": 1, "minRange": [], "range": 50}}`:        `"prefer" must be "nearest"`,
		light + `{"indirect": true}}, "mode": "textbook-oop"`:        `the textbook-oop build plays no kind with`,
		light + `{"bulletSpeed": 30}}, "mode": "textbook-ecs"`:       `the textbook-ecs build plays no kind with`,
		light + `{"description": "Quick."}}, "mode": "textbook-ecs"`: ``,
	})
}

func TestWhatIsSaidOfSummons(t *testing.T) {
	summons := func(kind, more string) string {
		return fmt.Sprintf(`"kinds": {"light": {"abilities": ["a"]}, "drone": {"forSale": false}},
			"abilities": {"a": {"trigger": "death", "effects": ["s"]}},
			"effects": {"s": {"type": "spawn", "kind": %q}} %s`, kind, more)
	}
	const large = `, "radar": "exhaustive", "red": {"tanks": 30000}`
	wantVerdicts(t, map[string]string{
		summons("drone", ``):                           ``,
		summons("drone", `, "commander": {}`):          ``,
		summons("dorne", ``):                           `unknown kind "dorne"; did you mean "drone"?`,
		summons("light", ``):                           `summons stop at the "armyLimit" of 2,240 tanks`,
		summons("hunter", `, "commander": {}`):         `the kind "drone" is never deployed; it is not "forSale"`,
		summons("drone", large):                        `summons can bring this battle to 124000`,
		summons("drone", large+`, "armyLimit": 50000`): ``,
	})
}

// Every tank hands the buff to a thousand others in every tick, which is 2,000 steps a tank.
func TestTheWorkOfATickIsBounded(t *testing.T) {
	plague := func(tanks int) string {
		return fmt.Sprintf(`"red": {"tanks": %[1]d}, "green": {"tanks": %[1]d},
			"kinds": {"light": {"abilities": ["a"]}},
			"abilities": {"a": {"trigger": "hit", "singleUse": true, "effects": ["infect"]}},
			"effects": {
				"all": {"type": "targetCircle", "range": 100, "maxResults": 1000},
				"infect": {"type": "applyBuff", "buff": "plague"}
			},
			"buffs": {"plague": {"onApply": ["all", "infect"]}}`, tanks/2)
	}
	wantVerdicts(t, map[string]string{
		plague(500):    ``,
		plague(5000):   `11 million tanks in a tick, where the bound is 2 million, so this battle may be slow`,
		plague(50_000): `so this battle can't be played. The most is for the buff "plague"`,
	})
	if _, err := config.Parse("replay.json", []byte("{"+plague(50_000)+"}")); err != nil {
		t.Errorf("a recorded battle is refused: %v", err)
	}
}

// crowded returns a battle of 200,000 tanks of one kind, whose ability damages up to 1,000 tanks.
func crowded(kind, ability string) string {
	return fmt.Sprintf(`"red": {"tanks": 100000, "mix": {"x": 1}}, "green": {"tanks": 100000, "mix": {"x": 1}},
		"gap": 10,
		"kinds": {"x": {"abilities": ["a"], %s}},
		"abilities": {"a": {"effects": ["all", "hurt"], %s}},
		"effects": {"all": {"type": "targetCircle", "range": 40, "maxResults": 1000}, "hurt": {"type": "damage"}}`,
		kind, ability)
}

func TestTanksThatWaitBehindTheFrontGetNoBattleRefused(t *testing.T) {
	const quick, often = `"shotsPerSecond": 10`, `"trigger": "enemyInRange", "cooldownSeconds": 0.05`
	wantVerdicts(t, map[string]string{
		crowded(quick, `"trigger": "hit"`):                      `may be slow`,
		crowded(quick+`, "indirect": true`, `"trigger": "hit"`): `can't be played`,
		crowded(`"range": 12`, often):                           `may be slow`,
		crowded(`"range": 500`, often):                          `can't be played`,
	})
}

// Each of these would make 200 million intents in the first tick.
func TestALongCooldownDoesNotExcuseTheFirstTick(t *testing.T) {
	const seldom = `"trigger": "enemyInRange", "cooldownSeconds": 60`
	wantVerdicts(t, map[string]string{
		crowded(`"range": 0`, seldom):               `can't be played`,
		crowded(`"range": 5000`, seldom):            `can't be played`,
		crowded(`"range": 1300`, seldom):            `can't be played`,
		crowded(`"range": 0`, `"trigger": "start"`): `can't be played`,
		crowded(`"range": 12`, seldom):              ``,
	})
}

// The buff ticks once a minute, but for every tank at once.
func TestABuffThatAllTanksGetAtTheStartTicksInOneBurst(t *testing.T) {
	const battle = `"red": {"tanks": 300000}, "green": {"tanks": 300000},
		"kinds": {"light": {"abilities": ["a"]}},
		"abilities": {"a": {"trigger": "start", "effects": ["self", "charge"]}},
		"effects": {
			"self": {"type": "targetSelf"}, "charge": {"type": "applyBuff", "buff": "pulse"},
			"all": {"type": "targetCircle", "range": 100, "maxResults": 1000}, "hurt": {"type": "damage"}
		},
		"buffs": {"pulse": {"tickSeconds": 60, "onTick": ["all", "hurt"]}}`
	wantVerdicts(t, map[string]string{battle: `can't be played. The most is for the buff "pulse"`})
}

func TestTheWorkOfRadarsIsCounted(t *testing.T) {
	scanning := func(kind string, rangeScale int) string {
		return fmt.Sprintf(`"red": {"tanks": 50000, "mix": {"x": 1}}, "green": {"tanks": 50000, "mix": {"x": 1}},
			"kinds": {"x": {"indirect": true, "abilities": ["a"], %s}},
			"abilities": {"a": {"trigger": "start", "effects": ["self", "dig"]}},
			"effects": {"self": {"type": "targetSelf"}, "dig": {"type": "applyBuff", "buff": "siege"}},
			"buffs": {"siege": {"rangeScale": %d}}`, kind, rangeScale)
	}
	const sniper, slow = `"prefer": "weakest", "range": 60`, `may be slow. The most is for the radar of the kind "x"`
	wantVerdicts(t, map[string]string{
		scanning(sniper, 1):            ``,
		scanning(sniper, 10):           slow,
		scanning(`"minRange": 20`, 1):  ``,
		scanning(`"minRange": 600`, 1): slow,
	})
}

func TestTheArsenalStaysUnderTheBoundWithAMillionTanks(t *testing.T) {
	if c := configtest.MustLoad(t, config.Request{Preset: "arsenal", Tanks: "1000000"}); len(c.Warnings) > 0 {
		t.Error(c.Warnings)
	}
}
