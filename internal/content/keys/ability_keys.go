package keys

import (
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// These bound the work that one tank can cause in a tick.
const (
	maxNames         = 1000 // in each of the tables of abilities, effects and buffs
	maxKindAbilities = 16
	maxListedEffects = 32
	maxTags          = 16
	MaxRange         = 2_000_000 // farther than any two tanks are apart
)

// The words of a mask that are not kinds.
const (
	EnemyWord  = "enemy"
	FriendWord = "friend"
)

// ScaleUnit is the unit of a key that multiplies something. It is the one unit in which 50% has a meaning.
const ScaleUnit = "times"

func effectList() NameList { return NameList{Of: "effects", Most: maxListedEffects} }

// Ability describes an entry of "abilities".
func Ability() Record {
	return Record{
		{Name: "trigger", Shape: choiceOf(rules.Triggers), Required: true,
			Meaning: "What sets it off: the tank's first tick, an enemy within `range`, " +
				"its bullet landing on a tank or its shell anywhere, its own death, or damage that it survives."},
		{Name: "range", Unit: "units", Shape: Decimal{Least: 0.01, Most: MaxRange, OrZero: true},
			Meaning: "For `enemyInRange`, how near the enemy must be. 0 is no limit. " +
				"Left out, it is the kind's `range`."},
		{Name: "cooldownSeconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 3600, OrZero: true},
			Meaning: "The least time between two uses. " +
				"Left out, it is 1 for `enemyInRange`, and otherwise 0, which is none."},
		{Name: "singleUse", Shape: Truth{}, Default: `false`,
			Meaning: "Whether each tank can use it only once."},
		{Name: "effects", Shape: NameList{Of: "effects", Least: 1, Most: maxListedEffects}, Required: true,
			Meaning: "What it does, in order. After `hit` the target to begin with is the tank that was hit, " +
				"and after `damaged` the attacker; otherwise there is none."},
		description(),
	}
}

func description() Key {
	return Key{Name: DescriptionKey, Shape: AnyText{},
		Meaning: "What the window says of it. Left out, the game words that from its keys."}
}

// Effect has the keys of all types of effect. An effect takes "type", "visual", "sound" and its type's Fields.
func Effect() Record {
	var types Choice
	for _, t := range effects.Types {
		types = append(types, t.Name)
	}
	armies := []string{EnemyWord, FriendWord}
	mask := NameList{Of: "armies and kinds", Least: 1, Most: maxKinds + len(armies), Examples: armies}
	return Record{
		{Name: "type", Shape: types, Required: true,
			Meaning: "What the effect does, and so which other keys it takes."},
		{Name: "range", Unit: "units", Shape: Decimal{Least: 0.01, Most: MaxRange}, Required: true,
			Meaning: "How far it reaches, centre to centre: " +
				"from the tank itself or, after `hit`, from the tank that was hit or where the shell landed. " +
				"For a chain, it is the longest jump."},
		{Name: "arc", Unit: "degrees", Shape: Whole{1, 360}, Default: `90`,
			Meaning: "How wide the cone is, from edge to edge."},
		{Name: "maxResults", Unit: "tanks", Shape: Whole{1, 1000}, Default: `100`,
			Meaning: "The most tanks that it chooses."},
		{Name: "prefer", Shape: Choice(rules.Preferences), Default: `"nearest"`,
			Meaning: "Which of the tanks in range come first. `weakest` has the least health left."},
		{Name: "jumps", Unit: "tanks", Shape: Whole{1, 100}, Default: `3`,
			Meaning: "The most tanks that the chain adds to its first."},
		{Name: "mask", Shape: mask, Default: `["enemy"]`,
			Meaning: "Whom it may choose: `enemy`, `friend`, or both, and of those only the kinds named, if any are. " +
				"Kinds alone mean both armies. It never chooses the tank itself."},
		{Name: "amount", Unit: "health", Shape: Whole{1, rules.MaxHealth},
			Meaning: "How much it takes or gives. " +
				"Left out, it is the `damage` of the kind that has the ability or applied the buff."},
		{Name: "force", Unit: "units × mass", Shape: Decimal{Least: -1_000_000, Most: 1_000_000}, Required: true,
			Meaning: "How hard it pushes: 275 moves a tank of mass 100 by 2.75 units. Below 0 it pulls."},
		{Name: "buff", Shape: OneName{Of: "a buff"}, Required: true,
			Meaning: "The buff that it applies."},
		{Name: "tags", Shape: NameList{Of: "tags", Least: 1, Most: maxTags}, Required: true,
			Meaning: "It ends the buffs that have any of these tags."},
		{Name: "kind", Shape: OneName{Of: "a kind"}, Required: true,
			Meaning: "The kind that it summons."},
		{Name: "count", Unit: "tanks", Shape: Whole{1, 100}, Default: `1`,
			Meaning: "How many it summons."},
		{Name: "seconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 3600, OrZero: true}, Default: `0`,
			Meaning: "How long they last before they die by themselves. 0 is for good."},
		{Name: "visual", Shape: Choice(rules.Visuals),
			Meaning: "What the window shows: over the area of a circle or cone, along a chain, where tanks are " +
				"summoned, and otherwise on each target."},
		{Name: "sound", Shape: Choice(rules.Sounds),
			Meaning: "What is heard. Left out, it is the sound of its `visual`."},
	}
}

// Buff describes an entry of "buffs".
func Buff() Record {
	scale := Decimal{Least: 0.001, Most: rules.MaxScale / rules.Unscaled, OrZero: true}
	tags := NameList{Of: "tags", Most: maxTags, Examples: []string{"burning", "frozen"}}
	return Record{
		{Name: "ticks", Shape: Whole{1, 1_000_000}, Default: `1`,
			Meaning: "How many times `onTick` runs. The buff lasts `ticks` × `tickSeconds`."},
		{Name: "tickSeconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 3600}, Default: `1`,
			Meaning: "The time until its first tick, and from each to the next."},
		{Name: "maxStacks", Shape: Whole{1, 100}, Default: `1`,
			Meaning: "How many of it a tank can carry, each with its own count. " +
				"Applied once more, the one nearest its end starts its count afresh."},
		{Name: "tags", Shape: tags, Default: `[]`,
			Meaning: "Your own words for it, for `removeBuffs`. " +
				"`burning` and `frozen` also choose how its carrier looks."},
		{Name: "onApply", Shape: effectList(), Default: `[]`,
			Meaning: "Effects that run when it is applied. The target to begin with is its carrier."},
		{Name: "onTick", Shape: effectList(), Default: `[]`,
			Meaning: "Effects that run at each of its ticks, likewise."},
		{Name: "onExpire", Shape: effectList(), Default: `[]`,
			Meaning: "Effects that run after its last tick, likewise."},
		{Name: "speedScale", Unit: ScaleUnit, Shape: scale, Default: `1`,
			Meaning: "Multiplies its carrier's speed, for each stack. 0.5 halves it, and 0 stops the tank."},
		{Name: "fireRateScale", Unit: ScaleUnit, Shape: scale, Default: `1`,
			Meaning: "Multiplies its carrier's rate of fire, for each stack. 0 silences the gun."},
		{Name: "rangeScale", Unit: ScaleUnit, Shape: scale, Default: `1`,
			Meaning: "Multiplies the `range` of its carrier's kind, for each stack. No limit stays no limit."},
		{Name: "damageScale", Unit: ScaleUnit, Shape: scale, Default: `1`,
			Meaning: "Multiplies the damage of its carrier's shots and abilities, for each stack."},
		{Name: "damageTakenScale", Unit: ScaleUnit, Shape: scale, Default: `1`,
			Meaning: "Multiplies all damage to its carrier, for each stack. 0.5 halves it, and 0 lets none through."},
	}
}
