package config_test

import (
	"reflect"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/rules"
)

func TestAbilitiesInTheRulesTerms(t *testing.T) {
	c := configtest.MustLoad(t, config.Request{File: "testdata/brute.json"})
	got := c.Setup.Rules
	want := got
	want.HasAbilities = true
	want.HasKnockback = true
	want.Abilities = []rules.Ability{{
		Name: "smash", Trigger: rules.EnemyInRange, Range: 5000, CooldownTicks: 60, Effects: []rules.EffectID{0, 4, 1},
	}}
	want.Effects = []rules.Effect{
		{Name: "cone", Type: "targetCone", Range: 7000, Arc: 125, MaxResults: 100, Mask: rules.Mask{Enemies: true}},
		{Name: "hurt", Type: "damage"},
		{Name: "ignite", Type: "applyBuff"},
		{Name: "scorch", Type: "damage", Amount: 4},
		{Name: "shove", Type: "knockback", Force: 275_000},
	}
	want.Buffs = []rules.Buff{{
		RangeScale: rules.Unscaled, DamageScale: rules.Unscaled, DamageTakenScale: rules.Unscaled,
		Name: "burn", Ticks: 5, IntervalTicks: 30, MaxStacks: 1, OnTick: []rules.EffectID{3},
		SpeedScale: 1000, FireScale: 1000, Aura: rules.Burning,
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	configtest.WantSame(t, configtest.MustParse(t, string(c.JSON())), c)
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	_, err := config.Parse("c.json", []byte(`{
"kinds": {"brute": {"health": 0, "gun": "no", "abilities": ["smsah"], "colour": "ornage"}},
"abilities": {
  "smash": {"trigger": "enemyInRange", "effects": ["hurt", "burn", "damage"]},
  "boom": {"trigger": "onDeath", "effects": ["cone"]}
},
"effects": {
  "cone": {"type": "targetCone", "arc": 400, "mask": ["enemey"]},
  "hurt": {"type": "damage", "force": 3},
  "ignite": {"type": "applyBuff", "buff": "brun"}
},
"buffs": {"burn": {"tickSeconds": "0,5"}}
}`))
	const want = `c.json:2:31: "health" must be a whole number from 1 to 1,000,000,000, not 0
c.json:2:41: "gun" must be true or false, not "no"
c.json:2:61: unknown ability "smsah"; did you mean "smash"?
c.json:2:81: unknown colour "ornage"; did you mean "orange"?
c.json:4:52: "hurt" in the ability "smash" has no targets chosen: the trigger "enemyInRange" chooses none; ` +
		`put an effect of type "targetCone", "targetCircle", "targetSelf" or "targetChain" before it
c.json:4:60: unknown effect "burn"; that name is in "buffs", and this needs one from "effects"
c.json:4:68: unknown effect "damage"; that is a type; give "effects" an entry with that "type", ` +
		`and list the entry's name here
c.json:5:23: unknown trigger "onDeath"; did you mean "death"?
c.json:8:11: "range" is missing here; it must be a number from 0.01 to 2,000,000
c.json:8:41: "arc" must be a whole number from 1 to 360, not 400
c.json:8:55: unknown army or kind "enemey"; did you mean "enemy"?
c.json:9:30: "force" does not belong to an effect of type "damage", which takes "amount", "visual" or "sound"; ` +
		`it is for "knockback"
c.json:10:43: unknown buff "brun"; did you mean "burn"?
c.json:12:35: "tickSeconds" must be a number from 0.01 to 3,600, not "0,5"`
	if err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}
