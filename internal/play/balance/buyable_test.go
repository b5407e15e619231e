package balance

import (
	"slices"
	"testing"

	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/rules"
)

const huntersSummonLights = `"abilities": {"call": {"trigger": "start", "effects": ["call"]}},
	"effects": {"call": {"type": "spawn", "kind": "light", "count": 5}},
	"kinds": {"hunter": {"abilities": ["call"]}}`

// The built-in kinds.
const (
	balanced rules.KindID = iota
	hunter
	light
)

func TestWhichKindsAreBuyable(t *testing.T) {
	const onlyHunters = `, "red": {"mix": {"hunter": 1}}, "green": {"mix": {"hunter": 1}}`
	for keys, want := range map[string][]rules.KindID{
		huntersSummonLights:                       {balanced, hunter, light},
		huntersSummonLights + onlyHunters:         {balanced, hunter},
		huntersSummonLights + `, "commander": {}`: {balanced, hunter, light},
		`"kinds": {"hunter": {"forSale": false}}`: {balanced, light},
	} {
		if got := Buyable(configtest.MustParse(t, "{"+keys+"}").Setup); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", keys, got, want)
		}
	}
}

// The config deploys no hunter, so its own battle has no use for summons.
func TestASummonerSummonsInItsDuels(t *testing.T) {
	const noHunters = `"red": {"mix": {"balanced": 1}}, "green": {"mix": {"balanced": 1}}`
	c := configtest.MustParse(t, "{"+noHunters+", "+huntersSummonLights+"}")
	duels, err := Plan(c.Setup.Rules, Request{Kinds: []rules.KindID{balanced, hunter}, Budget: 36, Battles: new(4)})
	if err != nil {
		t.Fatal(err)
	}
	players := twoPlayers
	players.Played = func() {}
	if err := duels.Play(t.Context(), players); err != nil {
		t.Fatal(err)
	}
	hunters := duels.Pairs[0].Sides[1]
	if left, _ := hunters.percentLeft(); hunters.Wins != 4 || left > 100 {
		t.Errorf("got %+v, want all four wins, and no summoned tank among the survivors", hunters)
	}
}
