// Package keys is the one description of a config: each key's name, meaning, limits and default. Start with [Battle],
// in keys.go.
//
// A [Key] has a [Shape], such as a whole number or a list, which checks a value and brings it into its clean form
// (shapes.go). The JSON Schema, the notes in an exported workbook and docs/reference.md are all made from this
// description. So a new key is one entry here, and the line in package config that hands its value to the rules.
package keys

import (
	"math"
	"strconv"

	"metalrain/internal/builds"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// The limits that several keys share, or that are checked again once the battle is known.
const (
	MaxArmyTanks = 5_000_000
	FieldEdge    = rules.FieldLimit / rules.Unit // in units
	maxKinds     = 256
	maxEnergy    = 1_000_000
)

// The keys that get special treatment outside this package.
const (
	TablesKey = "tables"
	SchemaKey = "$schema"
	ColourKey = "colour"

	DescriptionKey = "description"
)

// The choices of "stance" and "layout".
const (
	HoldStance    = "hold"
	AdvanceStance = "advance"
	BlocksLayout  = "blocks"
	StripesLayout = "stripes"
)

// Battle is the one description of a config. The schema, the workbook's notes and docs/reference.md are made from it.
func Battle() Record {
	return Record{
		{Name: "red", Shape: Army(), Default: `{}`, Meaning: "The army on the left."},
		{Name: "green", Shape: Army(), Default: `{}`, Meaning: "The army on the right."},
		{Name: "seed", Shape: Whole{math.MinInt64, math.MaxInt64}, Default: `1`,
			Meaning: "Decides every random choice. The same seed gives the same battle."},
		{Name: "layout", Shape: Choice{BlocksLayout, StripesLayout}, Default: `"blocks"`,
			Meaning: "How armies given by `tanks` stand: in two blocks face to face, or in stripes that take turns."},
		{Name: "gap", Unit: "units", Shape: Decimal{Most: 1_000_000}, Default: `30`,
			Meaning: "Distance between the front lines of armies given by `tanks`."},
		{Name: "spacing", Unit: "units", Shape: Decimal{Most: 1_000_000}, Default: `3`,
			Meaning: "Distance between neighbours in an army given by `tanks`."},
		{Name: "tankRadius", Unit: "units", Shape: Decimal{Least: 0.01, Most: 1000}, Default: `1`,
			Meaning: "A tank's size, for hits and for blocking a friend's line of fire."},
		{Name: "bulletSpeed", Unit: "units a second", Shape: bulletSpeedShape(), Default: `15`,
			Meaning: "How fast bullets fly, unless their kind says otherwise."},
		{Name: "bulletSeconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 100}, Default: `10`,
			Meaning: "How long a bullet lasts, or longer if it needs that to reach its target."},
		{Name: "timeLimitSeconds", Unit: "seconds", Shape: Decimal{Least: 1, Most: 1_000_000}, Default: `3600`,
			Meaning: "When the battle is called a draw."},
		{Name: "armyLimit", Unit: "tanks", Shape: Whole{1, MaxArmyTanks},
			Meaning: "The size at which an army's summons fail. Left out, it is 2,000 more than twice the larger " +
				"army. A commander never has more than 2,000."},
		{Name: "walls", Shape: List{Of: "walls", Item: Wall(), Most: rules.MaxWalls, OrEmpty: true},
			Meaning: "Boxes that stop tanks, lines of fire and bullets."},
		{Name: "kinds", Shape: Table{Of: "kinds", Entry: Kind(), Most: maxKinds, BuiltIn: builtInKinds}, Default: `{}`,
			Meaning: "Changes to the built-in kinds of tank, and new kinds."},
		{Name: "abilities", Shape: definitions("abilities", Ability()), Default: `{}`,
			Meaning: "What kinds can do besides shooting: each is a trigger and a list of effects."},
		{Name: "effects", Shape: definitions("effects", EffectShape{Effect()}), Default: `{}`,
			Meaning: "The steps that abilities and buffs are made of. Each chooses targets, or acts on them."},
		{Name: "buffs", Shape: definitions("buffs", Buff()), Default: `{}`,
			Meaning: "States that a tank is in for a while, such as burning."},
		{Name: TablesKey, Shape: AnyText{},
			Meaning: "A workbook (.xlsx) or a folder of CSV files with more kinds, abilities, effects and buffs. " +
				"Its path starts from the config's folder."},
		{Name: "commander", Shape: Commander(),
			Meaning: "Makes the battle a match between commanders. " +
				"Both armies then start empty, whatever their `tanks` or `fields`."},
		{Name: "mode", Shape: choiceOf(builds.Modes()), Default: strconv.Quote(string(builds.Default)),
			Meaning: "The build that computes the battle."},
		{Name: "workers", Shape: Whole{0, 1024}, Default: `0`,
			Meaning: "Goroutines of a build with threads. 0 is every CPU that the process may use."},
		{Name: "radar", Shape: choiceOf(battle.Radars), Default: `"indexed"`,
			Meaning: "How targets are found: by sorting every enemy, or through a spatial index."},
		{Name: SchemaKey, Shape: AnyText{}, Meaning: "For editors. The game ignores it."},
	}
}

// definitions is a table whose entries are used by listing their names elsewhere.
func definitions(of string, entry Shape) Table {
	return Table{Of: of, Entry: entry, Most: maxNames, Listed: true}
}

// Army describes "red" and "green".
func Army() Record {
	return Record{
		{Name: "tanks", Shape: Whole{1, MaxArmyTanks}, Default: `120`, Alternative: "fields",
			Meaning: "The army's size. `layout` says where its tanks stand."},
		{Name: "fields", Shape: List{Of: "fields", Item: Field()},
			Meaning: "Blocks of tanks placed by hand, in place of `tanks`."},
		{Name: "mix", Shape: mixShape(), Default: `{"balanced": 1, "hunter": 1, "light": 1}`,
			Meaning: "Each kind's share of the army. It replaces the default whole."},
		{Name: "stance", Shape: Choice{HoldStance, AdvanceStance}, Default: `"hold"`,
			Meaning: "Whether tanks stay put, or close in until they have a target."},
	}
}

// Field describes an item of an army's "fields".
func Field() Record {
	anyNumber := Decimal{Least: -math.MaxFloat64, Most: math.MaxFloat64}
	return Record{
		{Name: "tanks", Shape: Whole{1, MaxArmyTanks}, Required: true,
			Meaning: "The field's size."},
		{Name: "rows", Shape: Whole{1, math.MaxInt64}, Required: true,
			Meaning: "Tanks in a column. Columns fill one after another."},
		{Name: "origin", Unit: "units", Shape: placeShape(), Required: true,
			Meaning: "Where the first tank stands."},
		{Name: "step", Unit: "units", Shape: Pair{anyNumber}, Required: true,
			Meaning: "From one column to the next, and from one row to the next."},
		{Name: "mix", Shape: mixShape(),
			Meaning: "Each kind's share of the field, if not the army's."},
	}
}

// Wall describes an item of "walls".
func Wall() Record {
	return Record{
		{Name: "from", Unit: "units", Shape: placeShape(), Required: true, Meaning: "Any corner of the wall."},
		{Name: "to", Unit: "units", Shape: placeShape(), Required: true, Meaning: "The opposite corner."},
	}
}

func placeShape() Pair { return Pair{Decimal{Least: -FieldEdge, Most: FieldEdge}} }

func bulletSpeedShape() Decimal { return Decimal{Least: 0.1, Most: 5000} }

func mixShape() Table { return Table{Of: "weights", Entry: Whole{0, 1_000_000}, Most: maxKinds} }

// builtInKinds says how each built-in kind differs from the defaults in [Kind].
const builtInKinds = `{
	"balanced": {},
	"hunter": {"damage": 95, "shotsPerSecond": 0.25, "precision": 1, "speed": 3, "mass": 150, "cost": 9},
	"light": {"damage": 5, "shotsPerSecond": 2, "precision": 4, "speed": 6, "mass": 60, "cost": 4}
}`

// Kind describes an entry of "kinds".
func Kind() Record {
	return Record{
		{Name: "health", Unit: "health", Shape: Whole{1, 1_000_000_000}, Default: `100`,
			Meaning: "The damage that destroys the tank."},
		{Name: "damage", Unit: "health", Shape: Whole{1, 1_000_000_000}, Default: `25`,
			Meaning: "The health that each of its bullets takes, and its effects' default `amount`."},
		{Name: "shotsPerSecond", Unit: "shots a second", Shape: Decimal{Least: 0.02, Most: 60}, Default: `0.5`,
			Meaning: "Its rate of fire."},
		{Name: "precision", Unit: "tanks", Shape: Whole{1, 1000}, Default: `3`,
			Meaning: "It picks its target among this many of the reachable enemies, those that it prefers."},
		{Name: "prefer", Shape: Choice(rules.Preferences), Default: `"nearest"`,
			Meaning: "Which of the reachable enemies come first. `weakest` has the least health left. " +
				"Any but `nearest` needs a `range`."},
		{Name: "radarSeconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 30}, Default: `1`,
			Meaning: "The least time between two scans for a target."},
		{Name: "range", Unit: "units", Shape: Decimal{Least: 0.01, Most: MaxRange, OrZero: true}, Default: `0`,
			Meaning: "How far away a target may be, centre to centre. An advancing tank halts once it has one. " +
				"0 is no limit."},
		{Name: "minRange", Unit: "units", Shape: Decimal{Least: 0.01, Most: MaxRange, OrZero: true}, Default: `0`,
			Meaning: "How far away a target must be. An advancing tank with no target backs away from nearer enemies."},
		{Name: "indirect", Shape: Truth{}, Default: `false`,
			Meaning: "Whether it fires shells, which arc over friends and walls and land where the target stood."},
		{Name: "bulletSpeed", Unit: "units a second", Shape: bulletSpeedShape(),
			Meaning: "How fast its bullets or shells fly. Left out, it is the battle's `bulletSpeed`."},
		{Name: "speed", Unit: "units a second", Shape: Decimal{Least: 0.01, Most: 10_000, OrZero: true}, Default: `4`,
			Meaning: "How fast it drives when it advances or is ordered to. " +
				"No tank is faster than 10 times `tankRadius`."},
		{Name: "mass", Shape: Whole{1, 1_000_000}, Default: `100`,
			Meaning: "The lighter of two tanks gives way more, and is knocked back farther."},
		{Name: "cost", Unit: "energy", Shape: Whole{1, maxEnergy}, Default: `6`,
			Meaning: "What a commander pays for it."},
		{Name: "forSale", Shape: Truth{}, Default: `true`,
			Meaning: "Whether a commander can buy it. Make it false for a kind that is only to be summoned."},
		{Name: "gun", Shape: Truth{}, Default: `true`,
			Meaning: "Whether it fires bullets. Without a gun it still drives up to its target, " +
				"and fights by its abilities."},
		{Name: "abilities", Shape: NameList{Of: "abilities", Most: maxKindAbilities}, Default: `[]`,
			Meaning: "What it can do besides shooting."},
		{Name: "hull", Shape: Choice(rules.Hulls),
			Meaning: "Its shape in the window."},
		{Name: ColourKey, Alias: "color", Shape: Colour{},
			Meaning: "Its own colour in the window, beside its army's."},
		{Name: "bullet", Shape: Choice(rules.Bullets),
			Meaning: "How its bullets look."},
		description(),
	}
}
