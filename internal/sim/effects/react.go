package effects

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Hit is a bullet's landing on a tank, or a shell's anywhere.
type Hit struct {
	Bullet battle.Bullet
	Victim spatial.Slot // spatial.NoSlot if a shell has hit nobody
	Damage int32        // after all scales
}

// Heeds reports whether React must be told of the end of a flight, given the shooter's kind.
func Heeds(r *rules.Rules, shooter rules.KindID, victim spatial.Slot) bool {
	if victim == spatial.NoSlot {
		return r.Kinds[shooter].Indirect && r.Has(shooter, rules.Hit)
	}
	return r.Uses.Wounds || r.Has(shooter, rules.Hit)
}

// React appends the casts that this tick's hits set off, and the last tick's deaths and wounds. It also makes the
// intents that need no cast. It reorders the hits, and changes cooldowns and the ledger, so it must run alone.
func (r *Runner) React(casts []Cast, hits []Hit, fallen []battle.Fallen, ledger *battle.Ledger, now rules.Tick) []Cast {
	casts = r.reactToHits(casts, hits, now)
	casts = r.reactToDeaths(casts, fallen)
	casts = r.reactToWounds(casts, ledger.Wounds, now)
	ledger.Wounds = ledger.Wounds[:0]
	ledger.Leases = r.endLeases(ledger.Leases, now)
	return casts
}

// reactToHits gives an ability with a cooldown to the bullet that was fired first, of several by one shooter that land
// together.
func (r *Runner) reactToHits(casts []Cast, hits []Hit, now rules.Tick) []Cast {
	orderMatters := func(a rules.Ability) bool { return a.Trigger == rules.Hit && a.Limited() }
	if slices.ContainsFunc(r.rules.Abilities, orderMatters) {
		slices.SortFunc(hits, func(a, b Hit) int { return cmp.Compare(a.Bullet.Course.Fired, b.Bullet.Course.Fired) })
	}
	for h := range hits {
		bullet, victim := &hits[h].Bullet, hits[h].Victim
		cast := Cast{
			id: bullet.Shooter, self: r.index.Slot(bullet.Shooter), target: victim, times: 1,
			heading: bullet.Course.Heading(), army: bullet.Army, kind: bullet.Kind, boost: bullet.Boost,
		}
		if r.rules.Kinds[bullet.Kind].Indirect {
			cast.origin = bullet.Course.Landing(r.rules.Substeps())
		} else {
			cast.origin = r.index.Position(victim)
		}
		casts = r.setOff(casts, &cast, rules.Hit, now)
		if victim != spatial.NoSlot && hits[h].Damage > 0 {
			r.wound(victim, bullet.Shooter, bullet.Army)
		}
	}
	return casts
}

// setOff appends a cast for each ability with a trigger that is ready.
// A dead tank has no cooldowns to keep, so it sets off only the abilities without one.
func (r *Runner) setOff(casts []Cast, cast *Cast, trigger rules.Trigger, now rules.Tick) []Cast {
	for i, id := range r.rules.Kinds[cast.kind].Abilities {
		ability := &r.rules.Abilities[id]
		if ability.Trigger != trigger {
			continue
		}
		if ability.Limited() {
			if !r.index.Alive(cast.self) || r.tanks.Status(cast.self).Ready[i] > now {
				continue
			}
			r.tanks.Status(cast.self).Ready[i] = ability.ReadyAgain(now)
		}
		cast.effects = ability.Effects
		casts = append(casts, *cast)
	}
	return casts
}

func (r *Runner) reactToDeaths(casts []Cast, fallen []battle.Fallen) []Cast {
	for _, tank := range fallen {
		for _, id := range r.rules.Kinds[tank.Kind].Abilities {
			if ability := &r.rules.Abilities[id]; ability.Trigger == rules.Death {
				casts = append(casts, Cast{
					effects: ability.Effects, id: tank.ID, self: spatial.NoSlot, target: spatial.NoSlot, times: 1,
					origin: tank.Position, army: tank.Army, kind: tank.Kind,
				})
			}
		}
	}
	return casts
}

// endLeases means to destroy the summoned tanks whose time is up, and returns the leases that go on.
func (r *Runner) endLeases(leases []battle.Lease, now rules.Tick) []battle.Lease {
	for ; len(leases) > 0 && leases[0].Due <= now; leases = leases[1:] {
		if tank := r.index.Slot(leases[0].Tank); r.index.Alive(tank) {
			r.Intents = append(r.Intents, Intent{Target: tank, verb: expiring})
		}
	}
	return leases
}
