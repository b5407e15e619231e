package battletest

import (
	"math/rand/v2"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// AddAbilities gives a random setup's kinds random abilities, effects of these types and buffs,
// with chains and loops among them. effects.Survey must follow.
func AddAbilities(random *rand.Rand, setup *battle.Setup, types []string) {
	const abilities, effects, buffs = 6, 14, 3
	r := &setup.Rules
	r.ArmyLimit = oneOf(random, 10, 30, 60)
	for range effects {
		r.Effects = append(r.Effects, randomEffect(random, r, oneOf(random, types...), buffs))
	}
	for range buffs {
		r.Buffs = append(r.Buffs, rules.Buff{
			Ticks:            oneOf[int32](random, 1, 5),
			IntervalTicks:    oneOf[rules.Tick](random, 1, 13, 255),
			MaxStacks:        oneOf(random, 1, 3),
			Tags:             []string{oneOf(random, "hot", "cold")},
			SpeedScale:       oneOf[int64](random, 0, 333, rules.Unscaled, rules.MaxScale),
			FireScale:        oneOf[int64](random, 0, 700, rules.Unscaled, rules.MaxScale),
			RangeScale:       oneOf[int64](random, 0, 500, rules.Unscaled, rules.Unscaled, rules.MaxScale),
			DamageScale:      oneOf[int64](random, 0, 333, rules.Unscaled, rules.MaxScale),
			DamageTakenScale: oneOf[int64](random, 0, 500, rules.Unscaled, 1500),
			OnApply:          some[rules.EffectID](random, effects, 2),
			OnTick:           some[rules.EffectID](random, effects, 3),
			OnExpire:         some[rules.EffectID](random, effects, 2),
		})
	}
	for range abilities {
		r.Abilities = append(r.Abilities, rules.Ability{
			Trigger: oneOf(random, rules.Triggers...), Range: oneOf[int64](random, 0, 4, 20) * r.TankRadius,
			CooldownTicks: oneOf[rules.Tick](random, 0, 7, 40, 255), SingleUse: random.IntN(6) == 0,
			Effects: some[rules.EffectID](random, effects, 6),
		})
	}
	for i := range r.Kinds {
		kind := &r.Kinds[i]
		kind.Abilities = some[rules.AbilityID](random, abilities, 3)
		kind.Unarmed = random.IntN(5) == 0
		kind.Mass = max(kind.Mass, 1)
	}
}

func randomEffect(random *rand.Rand, r *rules.Rules, sort string, buffs int) rules.Effect {
	enemies := random.IntN(4) > 0
	return rules.Effect{
		Type:       sort,
		Range:      oneOf[int64](random, 3, 10, 2000) * r.TankRadius,
		Arc:        oneOf(random, 1, 90, 200, 360),
		MaxResults: oneOf(random, 1, 3, 8),
		Prefer:     randomPreference(random),
		Jumps:      oneOf(random, 1, 4),
		Kind:       rules.KindID(random.IntN(len(r.Kinds))),
		Count:      oneOf(random, 1, 3, 30),
		LifeTicks:  oneOf[rules.Tick](random, 0, 1, 25, 100),
		Mask: rules.Mask{
			Enemies: enemies,
			Friends: !enemies || random.IntN(3) == 0,
			Kinds:   some[rules.KindID](random, len(r.Kinds), 1),
		},
		Amount: oneOf[int32](random, 0, 1, 1, 7, rules.MaxHealth),
		Force:  oneOf(random, -100*r.TankRadius, 300*r.TankRadius, 1_000_000_000),
		Buff:   rules.BuffID(random.IntN(buffs)), Tags: []string{"hot"}, Visual: "fire",
	}
}

// some returns up to so many numbers below a limit.
func some[ID ~uint8 | ~uint16](random *rand.Rand, limit, most int) []ID {
	ids := make([]ID, random.IntN(most+1))
	for i := range ids {
		ids[i] = ID(random.IntN(limit))
	}
	return ids
}
