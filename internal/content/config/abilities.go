package config

import (
	"math"
	"slices"
	"strings"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// convertAbilities adds a checked tree's abilities, effects and buffs to rules that already have its kinds.
func convertAbilities(r *rules.Rules, root *tree.Value) {
	for _, v := range root.Get("abilities").All() {
		r.Abilities = append(r.Abilities, ability(&v, root))
	}
	for _, v := range root.Get("effects").All() {
		r.Effects = append(r.Effects, effect(&v, root))
	}
	for _, v := range root.Get("buffs").All() {
		r.Buffs = append(r.Buffs, buff(&v, root))
	}
	effects.Survey(r, kindIDs(root, deployedKinds(root)))
}

func ability(v, root *tree.Value) rules.Ability {
	a := rules.Ability{
		Name:        v.Name,
		Trigger:     rules.Trigger(v.Get("trigger").Text),
		SingleUse:   v.Get("singleUse").IsTrue(),
		Effects:     ids[rules.EffectID](v.Get("effects"), root.Get("effects")),
		Description: v.Get(keys.DescriptionKey).TextOrEmpty(),
	}
	if a.Trigger == rules.EnemyInRange {
		a.CooldownTicks = rules.TicksPerSecond
		if reach := v.Get("range"); reach != nil {
			a.Range = reach.Length()
			if a.Range == 0 {
				a.Range = keys.MaxRange * rules.Unit // In a config 0 is no limit, but the rules take it for the kind's.
			}
		}
	}
	if cooldown := v.Get("cooldownSeconds"); cooldown != nil {
		a.CooldownTicks = rules.Tick(math.Round(cooldown.Float() * rules.TicksPerSecond))
	}
	return a
}

// effect leaves the fields that its type doesn't have at zero.
func effect(v, root *tree.Value) rules.Effect {
	e := rules.Effect{Name: v.Name, Type: v.Get("type").Text}
	for _, field := range v.Children {
		switch field.Name {
		case "range":
			e.Range = field.Length()
		case "arc":
			e.Arc = int(field.Whole())
		case "maxResults":
			e.MaxResults = int(field.Whole())
		case "prefer":
			e.Prefer = preference(&field)
		case "jumps":
			e.Jumps = int(field.Whole())
		case "mask":
			e.Mask = mask(&field, root.Get("kinds"))
		case "amount":
			e.Amount = int32(field.Whole())
		case "force":
			e.Force = field.Length()
		case "buff":
			id, _ := root.Get("buffs").Index(field.Text)
			e.Buff = rules.BuffID(id)
		case "tags":
			e.Tags = field.Texts()
		case "kind":
			id, _ := root.Get("kinds").Index(field.Text)
			e.Kind = rules.KindID(id)
		case "count":
			e.Count = int(field.Whole())
		case "seconds":
			e.LifeTicks = ticksOrNone(field.Float() * rules.TicksPerSecond)
		case "visual":
			e.Visual = field.Text
		case "sound":
			e.Sound = field.Text
		}
	}
	return e
}

func mask(v, kinds *tree.Value) rules.Mask {
	enemies := slices.Contains(v.Texts(), keys.EnemyWord)
	friends := slices.Contains(v.Texts(), keys.FriendWord)
	return rules.Mask{Enemies: enemies || !friends, Friends: friends || !enemies, Kinds: ids[rules.KindID](v, kinds)}
}

func buff(v, root *tree.Value) rules.Buff {
	list := func(key string) []rules.EffectID { return ids[rules.EffectID](v.Get(key), root.Get("effects")) }
	scale := func(key string) int64 { return int64(math.Round(v.Get(key).Float() * rules.Unscaled)) }
	b := rules.Buff{
		Name:          v.Name,
		Ticks:         int32(v.Get("ticks").Whole()),
		IntervalTicks: ticks(v.Get("tickSeconds").Float() * rules.TicksPerSecond),
		MaxStacks:     int(v.Get("maxStacks").Whole()),
		Tags:          v.Get("tags").Texts(),
		OnApply:       list("onApply"),
		OnTick:        list("onTick"),
		OnExpire:      list("onExpire"),
		SpeedScale:    scale("speedScale"),
		FireScale:     scale("fireRateScale"),
		RangeScale:    scale("rangeScale"),

		DamageScale:      scale("damageScale"),
		DamageTakenScale: scale("damageTakenScale"),
	}
	b.Aura = aura(&b, root.Get("effects"))
	b.Aura = b.ScaledAura()
	return b
}

var taggedAuras = map[string]rules.Aura{
	"burning": rules.Burning, "burn": rules.Burning, "fire": rules.Burning,
	"frozen": rules.Frozen, "freeze": rules.Frozen, "frost": rules.Frozen, "ice": rules.Frozen,
}

// aura goes by a buff's tags or, failing those, by what it does.
func aura(b *rules.Buff, allEffects *tree.Value) rules.Aura {
	var tagged rules.Aura
	for _, tag := range b.Tags {
		tagged |= taggedAuras[strings.ToLower(tag)]
	}
	damages := func(id rules.EffectID) bool { return typeOf(&allEffects.Children[id]) == effects.TypeOf("damage") }
	switch {
	case tagged != 0:
		return tagged
	case slices.ContainsFunc(b.OnTick, damages):
		return rules.Burning
	case min(b.SpeedScale, b.FireScale) < rules.Unscaled:
		return rules.Frozen
	}
	return rules.Glowing
}
