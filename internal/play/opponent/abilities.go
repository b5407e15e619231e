package opponent

import (
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// worth is what some effects do for their side, in health: taken from the enemy, and given to or saved for friends.
type worth struct{ harm, help int64 }

// fightTicks is how long a tank is expected to fight. Abilities count for as often as they go off in that time.
const fightTicks = 10 * second

func (w worth) plus(v worth) worth { return worth{w.harm + v.harm, w.help + v.help} }

// scaled returns w·times/over, within bounds that leave room to scale it again.
func (w worth) scaled(times, over int64) worth {
	bound := func(n int64) int64 { return min(max(n*times/over, -1e12), 1e12) }
	return worth{bound(w.harm), bound(w.help)}
}

// appraiser values a kind's abilities from their data.
type appraiser struct {
	*ground
	kind     *rules.Kind
	typical  force
	interval int64 // the ticks from one use to the next of the ability at hand
}

// targets is whom a list of effects has chosen so far, in tenths of a tank.
type targets struct{ enemies, friends int64 }

const oneTank = 10

// abilities returns the harm that the kind's abilities do in a minute, and the help that they give in a fight.
func (a appraiser) abilities() (sum worth) {
	for _, id := range a.kind.Abilities {
		ability := &a.Abilities[id]
		var first targets
		interval := ability.CooldownTicks
		switch ability.Trigger {
		case rules.EnemyInRange:
		case rules.Start, rules.Death:
			interval = fightTicks
		default: // a hit, given or taken, which comes about as often as the kind fires
			first.enemies = oneTank
			interval = max(interval, a.kind.ReloadTicks)
		}
		if ability.SingleUse {
			interval = fightTicks
		}
		a.interval = int64(min(max(interval, 1), fightTicks))
		sum = sum.plus(a.effects(ability.Effects, first, false).scaled(fightTicks, a.interval))
	}
	return worth{harm: max(0, sum.harm) * (minute / fightTicks), help: max(0, sum.help)}
}

// effects values one run of a list of effects.
func (a appraiser) effects(list []rules.EffectID, chosen targets, inBuff bool) (sum worth) {
	for _, id := range list {
		effect := &a.Effects[id]
		if sort := effects.TypeOf(effect.Type); sort != nil && sort.Chooses {
			chosen = a.choose(effect)
			continue
		}
		if chosen.enemies > 0 {
			sum = sum.plus(a.onEnemy(effect, inBuff).scaled(chosen.enemies, oneTank))
		}
		if chosen.friends > 0 {
			sum = sum.plus(a.onFriend(effect, inBuff).scaled(chosen.friends, oneTank))
		}
	}
	return sum
}

// choose guesses how many tanks an effect finds: one, and more the wider its area is.
func (a appraiser) choose(effect *rules.Effect) (chosen targets) {
	if effect.Range == 0 {
		return targets{friends: oneTank} // the tank itself
	}
	found := min(oneTank+oneTank*effect.Range/(2*a.spacing()), 4*oneTank)
	if effect.MaxResults > 0 {
		found = min(found, oneTank*int64(effect.MaxResults))
	}
	if effect.Mask.Enemies {
		chosen.enemies = found
	}
	if effect.Mask.Friends {
		chosen.friends = found
	}
	return chosen
}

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

// trifle is the worth of an effect that has no rule here, such as a knockback. Its designer presumably meant it to help.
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

// boost returns how much more damage a buff's scales let its carrier do. It is below 0 for a buff that hinders.
func (a appraiser) boost(buff *rules.Buff) int64 {
	gain := buff.FireScale - rules.Unscaled + (buff.SpeedScale-rules.Unscaled)/4
	return a.typical.fire * a.lasts(buff) / minute * gain / rules.Unscaled
}

// lasts returns for how many ticks of a fight a buff is on its carrier. Once it has all the stacks that it may have,
// another use only renews one, and other tanks of the kind renew them too.
func (a appraiser) lasts(buff *rules.Buff) int64 {
	return min(int64(buff.Ticks)*int64(buff.IntervalTicks), a.interval*int64(buff.MaxStacks)*2/3, fightTicks)
}
