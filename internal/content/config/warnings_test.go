package config_test

import (
	"fmt"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
)

func TestWarningsAboutKindsAndAbilities(t *testing.T) {
	const (
		area   = `"effects": {"c": {"type": "targetCircle", "range": 7}, "d": {"type": "damage"}}`
		smash  = `"abilities": {"a": {"trigger": "enemyInRange", "range": 5, "effects": ["c", "d"]}}, ` + area
		holds  = `"red": {"mix": {"k": 1}}, `
		drives = `"red": {"mix": {"k": 1}, "stance": "advance"}, `
	)
	for _, test := range []struct{ text, want string }{
		{
			`"kinds": {"Hunter": {"damage": 1}}`,
			`the kind "Hunter" is never deployed; give it a weight above 0 in an army's "mix", ` +
				`or did you mean "hunter"?`,
		},
		{`"kinds": {"ligth": {}}`, `or did you mean "light"?`},
		{`"kinds": {"sniper": {}}`, `1:12: warning: the kind "sniper" is never deployed`},
		{`"kinds": {"k": {}}, "commander": {}`, ``},
		{`"kinds": {"k": {}}, "red": {"mix": {"k": 0, "light": 1}}`, `"k" is never deployed`},
		{`"kinds": {"hunter": {"damage": 95}}, "red": {"mix": {"light": 1}}, "green": {"mix": {"light": 1}}`, ``},
		{
			`"kinds": {"hunter": {"damage": 96}}, "red": {"mix": {"light": 1}}, "green": {"mix": {"light": 1}}`,
			`"hunter" is never deployed`,
		},

		{smash, `the ability "a" is never used`}, // and not its effects as well
		{`"effects": {"d": {"type": "damage"}}`, `the effect "d" is never used`},
		{`"buffs": {"b": {}}`, `the buff "b" is never used`},
		{
			`"buffs": {"b": {"onTick": ["e"]}}, "effects": {"e": {"type": "applyBuff", "buff": "b"}}`,
			`the effect "e" is never used`,
		},
		{
			`"kinds": {"light": {"abilities": ["a"]}}, ` +
				`"abilities": {"a": {"trigger": "death", "range": 5, "effects": ["c", "d"]}}, ` + area,
			`"range" does nothing with the trigger "death"`,
		},

		{holds + `"kinds": {"k": {"range": 30}}`, ``},
		{
			holds + `"kinds": {"k": {"range": 29.999}}`,
			`it reaches 29.999 units, the enemy is at least 30 away, and neither moves; give red "stance": "advance"`,
		},
		{holds + `"kinds": {"k": {"range": 5}}, "green": {"stance": "advance"}`, ``},
		{drives + `"kinds": {"k": {"range": 2}}`, ``},
		{drives + `"kinds": {"k": {"range": 1.9}}`, `tanks that touch are 2 apart`},
		{drives + `"kinds": {"k": {"range": 5, "speed": 0}}`, `give it a "speed"`},
		{
			drives + `"kinds": {"k": {"gun": false}}`,
			`the kind "k" can never reach an enemy: it has no gun and no abilities`,
		},
		{drives + `"kinds": {"k": {"gun": false, "range": 5, "abilities": ["a"]}}, ` + smash, ``},
		{
			drives + `"kinds": {"k": {"gun": false, "abilities": ["a"]}}, ` + smash,
			`its "range" of 0, which is no limit, and its abilities reach 5 units`,
		},
		{holds + `"kinds": {"k": {"gun": false, "range": 50, "abilities": ["a"]}}, ` + smash, `it reaches 5 units`},
		{
			holds + `"kinds": {"k": {"gun": false, "abilities": ["a"]}}, ` +
				`"abilities": {"a": {"trigger": "hit", "effects": ["c", "d"]}}, ` + area,
			`is never set off`,
		},
	} {
		got := configtest.MustParse(t, "{"+test.text+"}").Warnings
		if len(got) != min(1, len(test.want)) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%s\ngot  %q\nwant %s", test.text, got, test.want)
		}
	}
}

func TestWarningsAboutWhatIsWrittenInVain(t *testing.T) {
	const (
		effects = `"effects": {"c": {"type": "targetCircle", "range": 7%s}, "d": {"type": "damage"}}, `
		onHit   = `"kinds": {"light": {"abilities": "a"}}, "abilities": {"a": {"trigger": "hit", "effects": "%s"}}`

		oneIncome = `"commander": {"points": [{"at": [0, 0], "energyPerSecond": 2.5}]}, "timeLimitSeconds": 10, `
	)
	for _, test := range []struct{ text, want string }{
		{fmt.Sprintf(effects+onHit, "", "c, d"), ``},
		{fmt.Sprintf(effects+onHit, "", "d, c"), `"c" does nothing here: it chooses targets`},
		{fmt.Sprintf(effects+onHit, "", "c, c, d"), `"c" does nothing here`},
		{fmt.Sprintf(effects+onHit, `, "visual": "fire"`, "d, c"), ``},

		{`"commander": {}, "kinds": {"k": {"speed": 10}}`, ``},
		{`"commander": {}, "kinds": {"k": {"speed": 50}}`, `1:44: warning: the kind "k" drives at 10, not 50`},
		{`"kinds": {"light": {"speed": 50}}`, ``}, // nobody drives

		{`"commander": {"waves": 2}, "kinds": {"k": {"cost": 240}}`, ``},
		{
			`"commander": {"waves": 2}, "kinds": {"k": {"cost": 241}}`,
			`"k" is never deployed: it costs 241, and a side gets 240 energy in all`,
		},
		{`"commander": {}, "timeLimitSeconds": 60, "kinds": {"k": {"cost": 240}}`, `a side gets 180 energy in all`},
		{oneIncome + `"kinds": {"k": {"cost": 144}}`, ``},
		{oneIncome + `"kinds": {"k": {"cost": 145}}`, `a side gets 144 energy in all, even if it holds every point`},
	} {
		got := configtest.MustParse(t, "{"+test.text+"}").Warnings
		if len(got) != min(1, len(test.want)) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%s\ngot  %q\nwant %s", test.text, got, test.want)
		}
	}
}

func TestNoPresetIsWarnedOf(t *testing.T) {
	for _, name := range config.Presets() {
		if got := configtest.MustLoad(t, config.Request{Preset: name}).Warnings; len(got) > 0 {
			t.Error(got)
		}
	}
}
