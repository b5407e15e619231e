package rules

// Scales are in thousandths, and however many buffs multiply, they stop at ten times.
const (
	Unscaled = 1000
	MaxScale = 10 * Unscaled
)

// scale multiplies one scale of a tank's buffs, stack by stack.
func (r *Rules) scale(s *Status, of func(*Buff) int64) int64 {
	var product int64 = Unscaled
	for _, stack := range s.Stacks {
		product = min(product*of(&r.Buffs[stack.Buff])/Unscaled, MaxScale)
	}
	return product
}

// Pace returns how far a tank drives in a beat, with its buffs.
func (r *Rules) Pace(kind *Kind, s *Status) int64 {
	if s == nil {
		return kind.Pace
	}
	return kind.Pace * r.scale(s, func(b *Buff) int64 { return b.SpeedScale }) / Unscaled
}

// RangeSquared returns the greatest squared distance at which a tank can take a target, with its buffs.
func (r *Rules) RangeSquared(kind *Kind, s *Status) int64 {
	if r.Uses.RangeScales {
		return r.scaledRangeSquared(kind, s)
	}
	return kind.RangeSquared()
}

func (r *Rules) scaledRangeSquared(kind *Kind, s *Status) int64 {
	if kind.Range == 0 {
		return kind.RangeSquared() // no limit, which no scale changes
	}
	const acrossTheField = 4 * FieldLimit // any more would change nothing, but overflow
	scale := r.scale(s, func(b *Buff) int64 { return b.RangeScale })
	reach := min(kind.Range*scale/Unscaled, acrossTheField)
	return reach * reach
}

// Boost is how many thousandths a tank's buffs add to its damage, or take from it. A bullet keeps the boost that it
// was fired with. At two bytes, it fits where a bullet has padding.
type Boost int16

// Boost returns a tank's boost.
func (r *Rules) Boost(s *Status) Boost {
	if !r.Uses.DamageScales {
		return 0
	}
	return r.boost(s)
}

func (r *Rules) boost(s *Status) Boost {
	return Boost(r.scale(s, func(b *Buff) int64 { return b.DamageScale }) - Unscaled)
}

// Harm returns the health that some damage takes, given its boost and its victim's buffs. It rounds to the nearest,
// but to no less than 1 unless a scale is 0: a shield against heavy guns must not make light ones harmless.
func (r *Rules) Harm(damage int32, boost Boost, victim *Status) int32 {
	const whole = Unscaled * Unscaled
	scale := (Unscaled + int64(boost)) * r.scale(victim, func(b *Buff) int64 { return b.DamageTakenScale })
	if scale == 0 {
		return 0
	}
	return int32(min(max(1, (int64(damage)*scale+whole/2)/whole), MaxHealth))
}
