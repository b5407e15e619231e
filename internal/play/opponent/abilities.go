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
		if effect.Type == "spawn" {
			sum = sum.plus(a.summons(effect))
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
	if effect.Type == "targetChain" {
		found = oneTank + min(found-oneTank, oneTank)*int64(min(effect.Jumps, 6))
	} else if effect.MaxResults > 0 {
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
