package effects

import (
	"math"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// flow is how often something happens in an average tick, and to how many different tanks.
type flow struct{ perTick, tanks float64 }

type estimate struct {
	rules  *rules.Rules
	tanks  float64   // the most that the battle can have
	byKind []float64 // likewise

	// What the last round has found.
	applied []flow // by buff
	loads   []Load
}

func newEstimate(setup *battle.Setup) *estimate {
	r := &setup.Rules
	e := &estimate{rules: r, tanks: float64(setup.MostTanks()), byKind: make([]float64, len(r.Kinds))}
	if r.Commander != nil {
		e.tanks = 2 * battle.MaxCommandedTanks
	}
	var deployed []rules.KindID
	for id, tanks := range setup.TanksByKind() {
		e.byKind[id] = float64(tanks)
		if r.Commander != nil && !r.Kinds[id].NotForSale {
			e.byKind[id] = e.tanks
		}
		if e.byKind[id] > 0 {
			deployed = append(deployed, rules.KindID(id))
		}
	}
	for _, id := range Summoned(r, deployed) {
		e.byKind[id] = max(e.byKind[id], e.tanks-float64(setup.Tanks()))
	}
	return e
}

// round adds up the work of all kinds, and of the buffs if they are applied so often.
func (e *estimate) round(applied []flow) {
	r := e.rules
	e.applied, e.loads = make([]flow, len(r.Buffs)), e.loads[:0]
	byAbility := make([]float64, len(r.Abilities))
	for id, tanks := range e.byKind {
		kind := &r.Kinds[id]
		if kind.Prefer != rules.Nearest {
			scans := tanks / float64(max(kind.RadarTicks, burstTicks))
			e.loads = append(e.loads, Load{"kinds", kind.Name, scans * e.crowd(kind.Range) / looksPerStep})
		}
		for _, a := range kind.Abilities {
			ability := &r.Abilities[a]
			ticks, once := period(kind, ability)
			byAbility[a] += e.run(ability.Effects, flow{tanks / float64(ticks), tanks}, false, once)
		}
	}
	for id, steps := range byAbility {
		e.loads = append(e.loads, Load{"abilities", r.Abilities[id].Name, steps})
	}
	for id, f := range applied {
		e.loads = append(e.loads, Load{"buffs", r.Buffs[id].Name, e.runBuff(&r.Buffs[id], f)})
	}
}

// period returns the least ticks that one use of an ability is taken to stand for, and whether it has only one.
func period(kind *rules.Kind, ability *rules.Ability) (ticks rules.Tick, once bool) {
	switch {
	case ability.Trigger == rules.Start:
		return burstTicks, true
	case ability.Trigger == rules.Death || ability.SingleUse:
		return rules.TicksPerSecond, true
	case ability.Trigger == rules.Hit:
		return max(ability.CooldownTicks, kind.ReloadTicks), false
	case ability.Trigger == rules.Damaged: // no tank lasts long that is hurt more often
		return max(ability.CooldownTicks, burstTicks), false
	}
	return max(ability.CooldownTicks, 1), false
}

// runBuff returns the steps of a buff's lists. A carrier's stacks that are due together run as one cast.
func (e *estimate) runBuff(buff *rules.Buff, applied flow) float64 {
	carriers := min(applied.tanks, e.tanks)
	mostDue := carriers * min(1, float64(buff.MaxStacks)/float64(buff.IntervalTicks))
	return e.run(buff.OnApply, flow{min(applied.perTick, carriers), carriers}, true, false) +
		e.run(buff.OnTick, flow{min(applied.perTick*float64(buff.Ticks), mostDue), carriers}, true, false) +
		e.run(buff.OnExpire, flow{min(applied.perTick, mostDue), carriers}, true, false)
}

// run returns the steps of some casts, and notes the buffs that they apply.
// onSelf says whether the first target is the caster, and once whether each caster casts only once.
func (e *estimate) run(effects []rules.EffectID, casts flow, onSelf, once bool) float64 {
	if casts.perTick == 0 {
		return 0
	}
	var steps float64
	targets := 1.0
	for _, id := range effects {
		effect := &e.rules.Effects[id]
		switch t := TypeOf(effect.Type); {
		case t.Alone:
			steps += stepsPerSummons
			continue
		case t.Chooses:
			onSelf = t == &targetSelf
			targets = min(float64(max(effect.MaxResults, effect.Jumps+1)), e.tanks)
			if effect.MaxResults > 0 {
				targets = min(targets, e.crowd(effect.Range))
			}
			if effect.Prefer != rules.Nearest {
				steps += e.crowd(effect.Range) / looksPerStep
			}
		case t == &applyBuff:
			carriers := e.tanks
			if onSelf || once {
				carriers = casts.tanks * targets
			}
			applied := &e.applied[effect.Buff]
			*applied = flow{applied.perTick + casts.perTick*targets, applied.tanks + carriers}
		}
		steps += targets
	}
	return casts.perTick * steps
}

// crowd returns how many tanks fit within a range of a point.
func (e *estimate) crowd(reach int64) float64 {
	const densestPacking = math.Pi / 3.4641 // of discs in a plane: π/√12
	radii := float64(reach)/float64(e.rules.TankRadius) + 1
	return min(densestPacking*radii*radii, e.tanks)
}
