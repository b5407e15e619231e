package wording_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"metalrain/game/internal/draw/wording"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// parts are the effects and buffs that the tests' abilities are made of.
const parts = `
"effects": {
	"foes":     {"type": "targetCircle", "range": 8},
	"frail":    {"type": "targetCircle", "range": 9, "maxResults": 2, "prefer": "weakest", "mask": ["friend"]},
	"lone":     {"type": "targetCircle", "range": 9, "maxResults": 1, "mask": ["enemy", "light", "hunter"]},
	"cone":     {"type": "targetCone", "range": 7, "maxResults": 5},
	"chain":    {"type": "targetChain", "range": 6, "jumps": 3},
	"self":     {"type": "targetSelf"},
	"hurt":     {"type": "damage"},
	"mend":     {"type": "heal", "amount": 15},
	"pull":     {"type": "knockback", "force": -100},
	"douse":    {"type": "removeBuffs", "tags": ["onFire"]},
	"provoke":  {"type": "taunt"},
	"split":    {"type": "spawn", "kind": "ironFly", "count": 3, "seconds": 10},
	"chill":    {"type": "applyBuff", "buff": "chill"},
	"digIn":    {"type": "applyBuff", "buff": "dugIn"},
	"infect":   {"type": "applyBuff", "buff": "blackDeath"}
},
"buffs": {
	"chill":      {"speedScale": 0.4, "fireRateScale": 0.5},
	"dugIn":      {"ticks": 4, "damageTakenScale": 0.5, "damageScale": 1.25, "rangeScale": 2, "maxStacks": 2},
	"blackDeath": {"ticks": 4, "tickSeconds": 0.5, "tags": ["onFire"],
		"onTick": ["hurt"], "onExpire": ["foes", "infect"]}
}`

// design returns a kind with some keys and one ability.
func design(t *testing.T, keys, ability string) (*rules.Rules, *rules.Kind) {
	t.Helper()
	text := fmt.Sprintf(`{"kinds": {"ironFly": {%s "abilities": ["coldSnap"]}}, "abilities": {"coldSnap": {%s}}, %s}`,
		keys, ability, parts)
	c, err := config.Parse("test.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	r := &c.Setup.Rules
	return r, &r.Kinds[slices.IndexFunc(r.Kinds, func(k rules.Kind) bool { return k.Name == "ironFly" })]
}

func TestAbilitiesAreWordedFromTheirData(t *testing.T) {
	for _, c := range []struct{ ability, want string }{
		{`"trigger": "enemyInRange", "range": 8, "cooldownSeconds": 2, "effects": ["foes", "chill"]`,
			"every 2 s, slows enemies within 8 for 1 s (speed −60%, fire rate −50%)"},
		{`"trigger": "enemyInRange", "range": 30, "effects": ["frail", "mend", "douse"]`,
			"every 1 s with an enemy within 30, restores 15 health to the 2 weakest friends within 9 " +
				"and frees them from on fire buffs"},
		{`"trigger": "enemyInRange", "singleUse": true, "effects": ["cone", "pull", "provoke"]`,
			"once, pulls up to 5 enemies within 7 ahead and taunts them"},
		{`"trigger": "hit", "effects": ["chain", "hurt"]`,
			"on a hit, deals 25 to a chain of up to 4 enemies within 6 of each other"},
		{`"trigger": "damaged", "cooldownSeconds": 3, "effects": ["hurt", "lone", "pull"]`,
			"when hurt, at most every 3 s, deals 25 to the attacker " +
				"and pulls the nearest enemy light or hunter tank within 9"},
		{`"trigger": "start", "effects": ["self", "digIn"]`,
			"at the start, shields itself for 4 s (damage taken −50%, damage +25%, range +100%, stacks 2 times)"},
		{`"trigger": "death", "effects": ["split"]`, "on death, summons 3 iron flies for 10 s"},
		{`"trigger": "hit", "effects": ["infect"]`,
			"on a hit, burns the tank hit for 2 s (deals 25 every 0.5 s, " +
				"applies Black death to enemies within 8 at the end)"},
		{`"trigger": "hit", "effects": ["infect"], "description": "Spreads\nthe plague."`, "Spreads the plague."},
	} {
		r, kind := design(t, "", c.ability)
		if got := wording.Ability(r, kind, &r.Abilities[0]); got != c.want {
			t.Errorf("\n got %q\nwant %q", got, c.want)
		}
	}
}

func TestAKindIsWordedFromItsData(t *testing.T) {
	const keys = `"indirect": true, "minRange": 10, "range": 40, "bulletSpeed": 20, "prefer": "farthest",`
	r, kind := design(t, keys, `"trigger": "hit", "effects": ["chill"]`)
	want := []string{
		"Health 100 · range 10 to 40 · speed 4",
		"Deals 25 every 2 s, with shells that arc over friends and walls; " +
			"its shots fly at 20; picks the farthest enemy",
		"Cold snap: on a hit, slows the tank hit for 1 s (speed −60%, fire rate −50%)",
	}
	if got := wording.Kind(r, kind); !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
	if got := wording.Summary(r, kind); got != "Lobs shells over walls; picks the farthest enemy; slows the tank hit" {
		t.Errorf("the summary is %q", got)
	}
	kind.Description = "Our own words."
	if got := wording.Summary(r, kind); got != kind.Description || wording.Kind(r, kind)[0] != got {
		t.Errorf("with a description, the summary is %q", got)
	}
}

func TestNewTriggersAndTypesOfEffectNeedNoWordingOfTheirOwn(t *testing.T) {
	r, kind := design(t, "", `"trigger": "hit", "effects": ["foes", "hurt", "mend"]`)
	known := effects.Types
	t.Cleanup(func() { effects.Types = known })
	effects.Types = append(slices.Clone(known),
		&effects.Type{Name: "targetLine", Chooses: true},
		&effects.Type{Name: "drainLife"},
		&effects.Type{Name: "smokeScreen", Alone: true})
	a := &r.Abilities[0]
	a.Trigger = "lowHealth"
	for i, id := range a.Effects {
		r.Effects[id].Type = effects.Types[len(known)+i].Name
	}
	const want = "on low health, uses drain life on enemies within 8 and uses smoke screen"
	if got := wording.Ability(r, kind, a); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheWordingOfBuffsThatAllApplyEachOtherEnds(t *testing.T) {
	r := &rules.Rules{}
	var all []rules.EffectID
	for i := range 32 {
		r.Effects = append(r.Effects, rules.Effect{Type: "applyBuff", Buff: rules.BuffID(i)})
		all = append(all, rules.EffectID(i))
	}
	r.Buffs = slices.Repeat([]rules.Buff{{Name: "curse", OnApply: all, OnTick: all, OnExpire: all}}, len(all))
	got := wording.Ability(r, &rules.Kind{}, &rules.Ability{Trigger: rules.Hit, Effects: all})
	if len(got) > 1000 || !strings.HasSuffix(got, "…") {
		t.Errorf("got %q", got)
	}
}
