package opponent

import (
	"cmp"

	"metalrain/internal/sim/rules"
)

// onEnemy values an effect on one enemy. A buff that a buff applies is not followed, since that may go on for ever.
func (a appraiser) onEnemy(effect *rules.Effect, inBuff bool) worth {
	switch {
	case effect.Type == "damage":
		return worth{harm: a.amount(effect)}
	case effect.Type == "heal":
		return worth{harm: -a.amount(effect)}
	case effect.Type == "applyBuff" && !inBuff:
		buff := &a.Buffs[effect.Buff]
		return a.buffEffects(buff, targets{enemies: oneTank}).plus(worth{help: -a.boost(buff)})
	}
	return a.trifle()
}

func (a appraiser) onFriend(effect *rules.Effect, inBuff bool) worth {
	switch {
	case effect.Type == "damage":
		return worth{help: -a.amount(effect)}
	case effect.Type == "heal":
		return worth{help: a.amount(effect) * 2 / 3} // not every friend is hurt
	case effect.Type == "applyBuff" && !inBuff:
		buff := &a.Buffs[effect.Buff]
		return a.buffEffects(buff, targets{friends: oneTank}).plus(worth{help: a.boost(buff)})
	}
	return a.trifle()
}

// summons values the tanks that an effect brings by their health and their guns. They come in the course of a fight,
// so each has half of it left on average.
func (a appraiser) summons(effect *rules.Effect) worth {
	kind := &a.Kinds[effect.Kind]
	life := int64(min(cmp.Or(effect.LifeTicks, fightTicks), fightTicks))
	one := worth{harm: gunFire(kind, a.typical.health) * fightTicks / minute, help: int64(kind.Health)}
	one = one.plus(a.trifle().scaled(5*int64(len(kind.Abilities)), 1)) // not followed: they may summon for ever
	return one.scaled(life, 2*fightTicks).scaled(int64(effect.Count), 1)
}

// trifle is the worth of an effect that has no rule here, such as a knockback or a taunt.
// Its designer presumably meant it to help.
func (a appraiser) trifle() worth { return worth{help: a.typical.health / 30} }

func (a appraiser) amount(effect *rules.Effect) int64 {
	if effect.Amount == 0 {
		return min(int64(a.kind.Damage), a.typical.health)
	}
	return min(int64(effect.Amount), a.typical.health)
}

// buffEffects values the effects that a buff runs on its carrier within a fight.
func (a appraiser) buffEffects(buff *rules.Buff, carrier targets) worth {
	ticking := a.effects(buff.OnTick, carrier, true).scaled(a.lasts(buff), int64(buff.IntervalTicks))
	return ticking.plus(a.effects(buff.OnApply, carrier, true)).plus(a.effects(buff.OnExpire, carrier, true))
}

// boost returns how much more damage a buff's scales let its carrier do, or spare it.
// It is below 0 for a buff that hinders.
func (a appraiser) boost(buff *rules.Buff) int64 {
	more := func(scale int64) int64 { return scale - rules.Unscaled }
	gain := more(buff.FireScale) + more(buff.DamageScale) - more(buff.DamageTakenScale)
	gain += more(buff.RangeScale)/2 + more(buff.SpeedScale)/4
	return a.typical.fire * a.lasts(buff) / minute * gain / rules.Unscaled
}

// lasts returns for how many ticks of a fight a buff is on its carrier. Once it has all the stacks that it may have,
// another use only renews one, and other tanks of the kind renew them too.
func (a appraiser) lasts(buff *rules.Buff) int64 {
	return min(int64(buff.Ticks)*int64(buff.IntervalTicks), a.interval*int64(buff.MaxStacks)*2/3, fightTicks)
}
