package config

import (
	"math"
	"slices"

	"metalrain/internal/builds"
	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// setup converts a checked tree as docs/rules.md says, and reports what only shows in the result.
func (c *checker) setup(root *tree.Value) *battle.Setup {
	setup := &battle.Setup{Rules: rules.Rules{
		Seed:        root.Get("seed").Whole(),
		TankRadius:  root.Get("tankRadius").Length(),
		Stride:      stride(root.Get("bulletSpeed")),
		BulletTicks: ticks(root.Get("bulletSeconds").Float() * rules.TicksPerSecond),
		LimitTicks:  ticks(root.Get("timeLimitSeconds").Float() * rules.TicksPerSecond),
		Walls:       c.walls(root.Get("walls")),
	}}
	if limit := root.Get("armyLimit"); limit != nil {
		setup.Rules.ArmyLimit = int(limit.Whole())
	}
	for _, entry := range root.Get("kinds").Children {
		setup.Rules.Kinds = append(setup.Rules.Kinds, kind(&entry, root))
	}
	convertAbilities(&setup.Rules, root)
	for _, side := range rules.Armies {
		setup.Rules.Advancing[side] = root.Get(side.String()).Get("stance").Text == keys.AdvanceStance
	}
	if terms := root.Get("commander"); terms != nil {
		setup.Rules.Commander = c.commander(terms)
		c.checkOpening(root, &setup.Rules)
		c.checkMode(root, setup)
		return setup
	}
	for _, side := range rules.Armies {
		setup.Armies[side].Fields = fields(root, side)
	}
	c.checkMode(root, setup)
	c.checkSizes(root, setup)
	if !c.Failed() {
		c.checkPlaces(root, setup)
	}
	return setup
}

// ticks rounds a span of time to whole ticks, of which it has at least one.
func ticks(exact float64) rules.Tick { return max(1, ticksOrNone(exact)) }

func ticksOrNone(exact float64) rules.Tick { return rules.Tick(math.Round(exact)) }

// stride converts a "bulletSpeed". One that is left out gives 0.
func stride(speed *tree.Value) int64 {
	if speed == nil {
		return 0
	}
	return max(1, int64(math.Round(speed.Float()*rules.Unit/rules.TicksPerSecond)))
}

func preference(v *tree.Value) rules.Preference {
	return rules.Preference(slices.Index(rules.Preferences, v.Text))
}

func kind(v, root *tree.Value) rules.Kind {
	return rules.Kind{
		Name:        v.Name,
		Health:      int32(v.Get("health").Whole()),
		Damage:      int32(v.Get("damage").Whole()),
		ReloadTicks: ticks(rules.TicksPerSecond / v.Get("shotsPerSecond").Float()),
		RadarTicks:  ticks(v.Get("radarSeconds").Float() * rules.TicksPerSecond),
		Precision:   int(v.Get("precision").Whole()),
		Range:       v.Get("range").Length(),
		Pace:        int64(math.Round(v.Get("speed").Float() * rules.Unit / rules.BeatsPerSecond)),
		Mass:        int32(v.Get("mass").Whole()),
		Cost:        v.Get("cost").Whole(),
		Prefer:      preference(v.Get("prefer")),
		MinRange:    v.Get("minRange").Length(),
		Stride:      stride(v.Get("bulletSpeed")),
		Indirect:    v.Get("indirect").IsTrue(),
		NotForSale:  !v.Get("forSale").IsTrue(),
		Description: v.Get(keys.DescriptionKey).TextOrEmpty(),
		Unarmed:     !v.Get("gun").IsTrue(),
		Abilities:   ids[rules.AbilityID](v.Get("abilities"), root.Get("abilities")),
		Look: rules.Look{
			Hull:   v.Get("hull").TextOrEmpty(),
			Bullet: v.Get("bullet").TextOrEmpty(),
			Colour: v.Get("colour").TextOrEmpty(),
		},
	}
}

// checkMode refuses a build that can't play the battle.
func (c *checker) checkMode(root *tree.Value, setup *battle.Setup) {
	if err := engine(root).Mode.Check(setup); err != nil && !c.Failed() {
		c.Report(tree.Blame(root.Get("mode")), "%v", err)
	}
}

func engine(root *tree.Value) builds.Engine {
	return builds.Engine{
		Mode:    builds.Mode(root.Get("mode").Text),
		Workers: int(root.Get("workers").Whole()),
		Radar:   battle.Radar(root.Get("radar").Text),
	}
}

func fields(root *tree.Value, side rules.Army) []battle.Field {
	army := root.Get(side.String())
	kinds := root.Get("kinds").EntryNames()
	armyMix := shares(army.Get("mix"), kinds)
	if tanks := army.Get("tanks"); tanks != nil {
		return layoutOf(root).fields(side, tanks.Whole(), armyMix)
	}
	listed := army.Get("fields").Children
	fields := make([]battle.Field, len(listed))
	for i, v := range listed {
		tanks := v.Get("tanks").Whole()
		fields[i] = battle.Field{
			Tanks:  int(tanks),
			Rows:   int(min(tanks, v.Get("rows").Whole())), // more rows than tanks place them the same
			Origin: vector(v.Get("origin")),
			Step:   vector(v.Get("step")),
			Mix:    armyMix,
		}
		if mix := v.Get("mix"); mix != nil {
			fields[i].Mix = shares(mix, kinds)
		}
	}
	return fields
}

func vector(pair *tree.Value) rules.Vector {
	return rules.Vector{X: pair.Children[0].Length(), Y: pair.Children[1].Length()}
}

// point converts a pair that was checked to lie on the field.
func point(pair *tree.Value) rules.Point {
	v := vector(pair)
	return rules.Point{X: int32(v.X), Y: int32(v.Y)}
}

// ids converts a checked list of names in a table.
func ids[ID ~uint8 | ~uint16](list, table *tree.Value) (ids []ID) {
	for _, item := range list.All() {
		if i, found := table.Index(item.Text); found {
			ids = append(ids, ID(i))
		}
	}
	return ids
}
