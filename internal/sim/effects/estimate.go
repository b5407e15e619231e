package effects

import (
	"math"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// flow is how much of something happens.
type flow struct {
	perTick  float64 // how often in an average tick
	tanks    float64 // to how many different tanks
	together float64 // how often in one and the same tick, because it began in the battle's first
}

type estimate struct {
	rules  *rules.Rules
	tanks  float64   // the most that the battle can have
	byKind []float64 // likewise
	uses   []use

	// What the last round has found.
	applied []flow // by buff
	loads   []Load
}

func newEstimate(setup *battle.Setup, fighters Fighters) *estimate {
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
	e.uses = usesOf(setup, e.byKind, fighters)
	return e
}

// round adds up the work of all kinds, and of the buffs if they are applied so often.
func (e *estimate) round(applied []flow) {
	r := e.rules
	e.applied, e.loads = make([]flow, len(r.Buffs)), e.loads[:0]
	for id, tanks := range e.byKind {
		kind := &r.Kinds[id]
		scans := tanks / float64(max(kind.RadarTicks, burstTicks))
		e.loads = append(e.loads, Load{"kinds", kind.Name, scans * e.looks(kind) / looksPerStep})
	}
	byAbility := make([]float64, len(r.Abilities))
	for _, use := range e.uses {
		byAbility[use.ability] += e.run(r.Abilities[use.ability].Effects, use.casts, false, use.once)
	}
	for id, steps := range byAbility {
		e.loads = append(e.loads, Load{"abilities", r.Abilities[id].Name, steps})
	}
	for id, f := range applied {
		e.loads = append(e.loads, Load{"buffs", r.Buffs[id].Name, e.runBuff(&r.Buffs[id], f)})
	}
}

// runBuff returns the steps of a buff's lists. A carrier's stacks that are due together run as one cast.
func (e *estimate) runBuff(buff *rules.Buff, applied flow) float64 {
	carriers := min(applied.tanks, e.tanks)
	mostDue := carriers * min(1, float64(buff.MaxStacks)/float64(buff.IntervalTicks))
	run := func(effects []rules.EffectID, perTick float64) float64 {
		return e.run(effects, flow{perTick, carriers, min(applied.together, carriers)}, true, false)
	}
	return run(buff.OnApply, min(applied.perTick, carriers)) +
		run(buff.OnTick, min(applied.perTick*float64(buff.Ticks), mostDue)) +
		run(buff.OnExpire, min(applied.perTick, mostDue))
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
			applied.perTick += casts.perTick * targets
			applied.tanks += carriers
			applied.together += casts.together * targets
		}
		steps += targets
	}
	return max(casts.perTick, casts.together/openingTicks) * steps
}

// looks returns how many tanks a kind's scan must look at, beyond the few that any scan does: all in range if it has
// a preference, and otherwise all that are too near.
func (e *estimate) looks(kind *rules.Kind) float64 {
	switch {
	case kind.Prefer != rules.Nearest:
		return e.crowd(kind.Range * greatestRangeScale(e.rules) / rules.Unscaled)
	case kind.MinRange > 0:
		return e.crowd(kind.MinRange)
	}
	return 0
}

// greatestRangeScale returns that of a tank with every stack of every buff that lengthens a range.
func greatestRangeScale(r *rules.Rules) int64 {
	var scale int64 = rules.Unscaled
	if !r.Uses.RangeScales {
		return scale
	}
	for _, buff := range r.Buffs {
		for range buff.MaxStacks {
			scale = min(max(scale, scale*buff.RangeScale/rules.Unscaled), rules.MaxScale)
		}
	}
	return scale
}

// crowd returns how many tanks fit within a range of a point.
func (e *estimate) crowd(reach int64) float64 {
	const densestPacking = math.Pi / 3.4641 // of discs in a plane: π/√12
	radii := float64(reach)/float64(e.rules.TankRadius) + 1
	return min(densestPacking*radii*radii, e.tanks)
}
