package balance

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// appraise prices the kind "a" among tanks of the kind "b". more is the rest of the config, and starts with a comma.
func appraise(t *testing.T, a, b, more string, players Players) *Trial {
	t.Helper()
	c := configtest.MustParse(t, fmt.Sprintf(`{"bulletSpeed": 200,
		"red": {"mix": {"b": 1}}, "green": {"mix": {"a": 1, "b": 1}},
		"kinds": {"a": {"shotsPerSecond": 4, "radarSeconds": 0.1, %s},
			"b": {"shotsPerSecond": 4, "radarSeconds": 0.1, %s}}
		%s}`, a, b, more))
	appraisal, err := Appraise(c.Setup, Request{Kinds: []rules.KindID{0}, Budget: 60, Battles: new(100)})
	if err != nil {
		t.Fatal(err)
	}
	played := 0
	players.Played = func() { played++ }
	if err := appraisal.Play(t.Context(), players); err != nil || played != appraisal.Total() {
		t.Fatalf("played %d of %d: %v", played, appraisal.Total(), err)
	}
	return &appraisal.Trials[0]
}

var twoPlayers = Players{Engine: builds.Engine{Mode: builds.OOP, Radar: battle.Indexed}, Workers: 2}

func TestATwinIsWorthWhatItsTwinCosts(t *testing.T) {
	for cost, want := range map[string]verdict{"3": tooCheap, "6": fair, "12": tooDear} {
		trial := appraise(t, `"cost": `+cost, `"cost": 6`, "", twoPlayers)
		if price := trial.fairPrice(); price.low > 6 || price.high < 6 || trial.verdict() != want {
			t.Errorf("at a cost of %s: %+v and %q, want about 6 and %q", cost, price, trial.verdict(), want)
		}
	}
}

func TestAKindThatOnlyHelpsHasAPrice(t *testing.T) {
	const drum = `, "abilities": {"drum": {"trigger": "start", "effects": ["friends", "hasten"]}},
		"effects": {"friends": {"type": "targetCircle", "range": 50, "mask": ["friend"]},
			"hasten": {"type": "applyBuff", "buff": "haste"}},
		"buffs": {"haste": {"tickSeconds": 100, "fireRateScale": 3}}`
	drummer := appraise(t, `"gun": false, "abilities": ["drum"]`, `"cost": 6`, drum, twoPlayers)
	idler := appraise(t, `"gun": false`, `"cost": 6`, "", twoPlayers)
	if drummer.verdict() != tooCheap || !drummer.Even.winsClearly() || idler.fairPrice().high >= 6 {
		t.Errorf("a drummer is worth %+v, and an idler %+v", drummer.fairPrice(), idler.fairPrice())
	}
}

func TestKindsWithoutAPrice(t *testing.T) {
	const traitor = `, "abilities": {"betray": {"trigger": "start", "effects": ["all", "hurt"]}},
		"effects": {"all": {"type": "targetCircle", "range": 25, "mask": ["friend"]}, "hurt": {"type": "damage"}}`
	for want, c := range map[verdict][3]string{
		beyondReach: {`"health": 1000000, "damage": 100`, `"cost": 6`, ""},
		mostlyDrawn: {`"gun": false`, `"gun": false`, `, "timeLimitSeconds": 1`},
		harmful:     {`"damage": 100, "abilities": ["betray"]`, `"cost": 6`, traitor},
	} {
		if got := appraise(t, c[0], c[1], c[2], twoPlayers).verdict(); got != want {
			t.Errorf("%v: %q, want %q", c, got, want)
		}
	}
}

func TestWorkersBuildsAndWallsChangeNoPrice(t *testing.T) {
	const wall = `, "walls": [{"from": [-1, -500], "to": [1, 500]}]`
	many := Players{Engine: builds.Engine{Mode: builds.Parallel, Radar: battle.Indexed}, Workers: 5}
	first := appraise(t, `"damage": 34`, `"cost": 6`, "", twoPlayers)
	second := appraise(t, `"damage": 34`, `"cost": 6`, wall, many)
	if !reflect.DeepEqual(first, second) {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestTheCompanyOfAKind(t *testing.T) {
	const hunters = `"red": {"mix": {"hunter": 1}}, "green": {"mix": {"hunter": 1}}`
	for text, want := range map[string]string{
		`{"red": {"mix": {"hunter": 1}}, "green": {"mix": {"light": 1}}}`: "light",
		`{` + hunters + `}`: "balanced light",
		`{"commander": {}}`: "balanced light",
		`{"commander": {}, "kinds": {"light": {"forSale": false}}}`: "balanced",
	} {
		setup := configtest.MustParse(t, text).Setup
		appraisal, err := Appraise(setup, Request{Kinds: []rules.KindID{hunter}})
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, kind := range appraisal.Trials[0].company.kinds() {
			names = append(names, setup.Rules.Kinds[kind].Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
}

func TestAMixCostsItsEnergyOnAverage(t *testing.T) {
	r := &configtest.MustParse(t, `{}`).Setup.Rules
	m := mix{{Kind: 0, Weight: 1}, {Kind: 1, Weight: 2}, {Kind: 2, Weight: 5}} // at 6, 9 and 4: 44 for 8 tanks
	const seeds, energy = 4000, 110
	var tanks [3]float64
	for seed := range int64(seeds) {
		poorer, richer := m.buy(r, seed, energy*milli), m.buy(r, seed, 2*energy*milli)
		if !slices.Equal(poorer, richer[:len(poorer)]) {
			t.Fatalf("seed %d bought %v, and for more %v", seed, poorer, richer)
		}
		for _, kind := range poorer {
			tanks[kind] += 1.0 / seeds
		}
	}
	for kind, want := range []float64{2.5, 5, 12.5} {
		if tanks[kind] < want*0.97 || tanks[kind] > want*1.03 {
			t.Errorf("bought %v on average, want %v of kind %d", tanks, want, kind)
		}
	}
}
