package rules

// Reload is a gun's countdown, kept as the tick at which it runs out.
type Reload struct{ Due Tick }

// Countdown returns the ticks that are left after tick now.
func (r Reload) Countdown(now Tick) Tick { return max(0, r.Due-now) }

// Fire reports whether a tank with a target fires in tick now. If so, its countdown starts again.
func (r *Rules) Fire(gun *Reload, now Tick, kind *Kind, s *Status) bool {
	if gun.Due > now || kind.Unarmed {
		return false
	}
	ticks := kind.ReloadTicks
	if s != nil {
		scale := r.scale(s, func(b *Buff) int64 { return b.FireScale })
		if scale == 0 {
			return false
		}
		ticks = max(1, Tick(int64(ticks)*Unscaled/scale))
	}
	gun.Due = now + ticks
	return true
}

// Next returns the first tick after now in which the gun could fire, or Never if it never will.
func (r Reload) Next(now Tick, kind *Kind) Tick {
	if kind.Unarmed {
		return Never
	}
	return max(r.Due, now+1)
}

// MaxHealth bounds every kind's health and damage.
const MaxHealth = 1_000_000_000

// Health is what a tank has left. At 0 or below it is destroyed.
type Health int32

// Take subtracts a hit's damage and reports whether this hit is the one that destroys the tank.
func (h *Health) Take(damage int32) (fatal bool) {
	if *h <= 0 {
		return false // further hits could overflow
	}
	*h -= Health(damage)
	return *h <= 0
}

// Mend adds health, up to the kind's.
func (h *Health) Mend(amount int32, kind *Kind) { *h = min(*h+Health(amount), Health(kind.Health)) }
