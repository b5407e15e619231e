package effects

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Tank is a living tank, as its abilities and buffs see it.
type Tank struct {
	ID     rules.ID
	Slot   spatial.Slot
	Army   rules.Army
	Kind   rules.KindID
	Status *rules.Status
}

// Wake appends the casts of a tank's abilities and buffs that are due, and moves its status on.
// It returns the next tick at which that is worth doing, or rules.Never. The build must wake the tank sooner if it
// gets a buff, or if an enemy joins the battle. Different tanks may be woken at once, by different Runners.
func (r *Runner) Wake(casts []Cast, tank Tank, now rules.Tick) (_ []Cast, next rules.Tick) {
	cast := Cast{
		id: tank.ID, self: tank.Slot, target: spatial.NoSlot, times: 1,
		origin: r.index.Position(tank.Slot), army: tank.Army, kind: tank.Kind, boost: r.rules.Boost(tank.Status),
	}
	casts, nextAbility := r.wakeAbilities(casts, cast, tank.Status, now)
	cast.target, cast.boost, cast.byBuff = tank.Slot, 0, true
	casts, nextBuff := r.wakeBuffs(casts, cast, tank.Status, now)
	return casts, min(nextAbility, nextBuff)
}

func (r *Runner) wakeAbilities(casts []Cast, cast Cast, status *rules.Status, now rules.Tick) ([]Cast, rules.Tick) {
	next := rules.Never
	for i, id := range r.rules.Kinds[cast.kind].Abilities {
		ability := &r.rules.Abilities[id]
		switch {
		case ability.Trigger != rules.Start && ability.Trigger != rules.EnemyInRange:
			// React sets the others off.
		case status.Ready[i] > now:
			next = min(next, status.Ready[i])
		case ability.Trigger == rules.Start || r.enemyInRange(&cast, ability):
			cast.effects = ability.Effects
			casts = append(casts, cast)
			status.Ready[i] = ability.ReadyAgain(now)
			next = min(next, status.Ready[i])
		case r.mobile: // an enemy may yet come into range, but only on a beat
			next = min(next, now.NextBeat())
		}
	}
	return casts, next
}

func (r *Runner) enemyInRange(cast *Cast, ability *rules.Ability) bool {
	reach := rules.Reach(cmp.Or(ability.Range, r.rules.Kinds[cast.kind].Range))
	search := spatial.Search{From: cast.origin, RangeSquared: reach, InSight: true}
	search.Armies[cast.army.Enemy()] = true
	return r.scanner.First(search) != spatial.NoSlot
}

func (r *Runner) wakeBuffs(casts []Cast, cast Cast, status *rules.Status, now rules.Tick) ([]Cast, rules.Tick) {
	next := rules.Never
	first := len(casts)
	lasting := status.Stacks[:0]
	for _, stack := range status.Stacks {
		buff := &r.rules.Buffs[stack.Buff]
		cast.army, cast.kind = stack.Army, stack.Kind
		if stack.Fresh {
			casts = merge(casts, first, cast, buff.OnApply)
			stack.Fresh = false
		}
		if stack.Due <= now {
			casts = merge(casts, first, cast, buff.OnTick)
			stack.Left--
			stack.Due = now + buff.IntervalTicks
		}
		if stack.Left == 0 {
			casts = merge(casts, first, cast, buff.OnExpire)
			continue
		}
		lasting = append(lasting, stack)
		next = min(next, stack.Due)
	}
	status.Stacks = lasting
	return casts, next
}

// merge appends a buff's cast, or counts it into its like among the tank's own, which begin at first.
// So a tank's work doesn't grow with its stacks, even for a buff that spreads itself.
func merge(casts []Cast, first int, cast Cast, effects []rules.EffectID) []Cast {
	if len(effects) == 0 {
		return casts
	}
	for i := first; i < len(casts); i++ {
		if like := &casts[i]; like.army == cast.army && like.kind == cast.kind && slices.Equal(like.effects, effects) {
			like.times++
			return casts
		}
	}
	cast.effects = effects
	return append(casts, cast)
}
