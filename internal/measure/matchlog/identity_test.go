package matchlog

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/replay"
	"metalrain/internal/sim/battle"
)

func idOf(t *testing.T, setup *battle.Setup, script *battle.Script) string {
	t.Helper()
	id, err := battleID(setup, script)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

// The ids are those that the first release logged. Where tanks move, they now belong to the battle's replays of
// format 1, and the battle as it is played today must have another.
func TestBattlesKeepTheirIDs(t *testing.T) {
	const battles = "../../../testdata/battles/"
	for request, want := range map[config.Request]string{
		{Preset: "thesis-240"}:                      "febae2f8c2a5aeba",
		{Preset: "thesis-1700"}:                     "b564447a8d0d72ac",
		{Preset: "heavy-17000"}:                     "d3b009067ca12016",
		{Preset: "front-100k"}:                      "bee36cf58c46130f",
		{Preset: "charge"}:                          "601edfe41a2203c0",
		{File: "testdata/first-arsenal.json"}:       "6d5d08f6a5324303",
		{File: battles + "new-kinds.json"}:          "d59bb17ddd9b3a6d",
		{File: battles + "surrounded.json"}:         "03bd850529b8b245",
		{File: battles + "large/burn-100k.json"}:    "d4e955c19dd9b29c",
		{File: battles + "large/advance-100k.json"}: "3fbe5b6986f2f88c",
	} {
		c, err := config.Load(request)
		if err != nil {
			t.Fatal(err)
		}
		if today := idOf(t, c.Setup, nil); (today != want) != c.Setup.Rules.Mobile() {
			t.Errorf("%s has the id %s, and had %s", c.Source, today, want)
		}
		c.Setup.Rules.Format1 = true
		if got := idOf(t, c.Setup, nil); got != want {
			t.Errorf("%s has the id %s in format 1, want %s", c.Source, got, want)
		}
	}
	for name, want := range map[string]string{
		"format1.json":            "8a0855c8ad6f96d4",
		"format2-commanders.json": "60f0bfa1a595a55d",
	} {
		r, err := replay.Load("../../content/replay/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if got := idOf(t, r.Config.Setup, &r.Script); got != want {
			t.Errorf("%s has the id %s, want %s", name, got, want)
		}
	}
}

// A rule that is added to Setup and forgotten here would let a report pool two different battles.
func TestEveryPartOfASetupThatDecidesTheBattleIsSpeltOut(t *testing.T) {
	looksOrDerived := []string{"Look", "Visual", "Sound", "Description", "Aura", "HasAbilities", "HasKnockback", "Uses"}
	var setup battle.Setup
	var visit func(path string, value reflect.Value)
	visit = func(path string, value reflect.Value) {
		switch value.Kind() {
		case reflect.Struct:
			for field, member := range value.Fields() {
				if !slices.Contains(looksOrDerived, field.Name) {
					visit(path+"."+field.Name, member)
				}
			}
		case reflect.Slice:
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
			visit(path, value.Index(0))
		case reflect.Array:
			visit(path, value.Index(value.Len()-1))
		case reflect.Pointer:
			value.Set(reflect.New(value.Type().Elem()))
			visit(path, value.Elem())
		default:
			before := spellInJSON(t, &setup)
			makeNonZero(value)
			if spellInJSON(t, &setup) == before {
				t.Errorf("%s has no say in battle.id", path)
			}
		}
	}
	visit("Setup", reflect.ValueOf(&setup).Elem())
}

func TestEveryPartOfACommandHasASayInAReplaysID(t *testing.T) {
	script := battle.Script{Events: make([]battle.Event, 1)}
	command := &script.Events[0].Command
	plain := idOf(t, &battle.Setup{}, &script)
	for field, value := range reflect.ValueOf(command).Elem().Fields() {
		*command = battle.Command{}
		if value.Kind() == reflect.Struct {
			value = value.Field(0)
		}
		makeNonZero(value)
		if idOf(t, &battle.Setup{}, &script) == plain {
			t.Errorf("Command.%s has no say in battle.id", field.Name)
		}
	}
}

func spellInJSON(t *testing.T, setup *battle.Setup) string {
	t.Helper()
	text, err := json.Marshal(spellSetup(setup))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func makeNonZero(value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(true)
	case reflect.String:
		value.SetString("x")
	default:
		value.Set(reflect.ValueOf(1).Convert(value.Type()))
	}
}
