package rules

// Reload is a gun's countdown, kept as the tick at which it runs out.
type Reload struct{ Due Tick }

// Countdown returns the ticks that are left after tick now.
func (r Reload) Countdown(now Tick) Tick { return max(0, r.Due-now) }

// Ready reports whether a tank with a target fires in tick now. If so, the countdown starts again.
func (r *Reload) Ready(now Tick, kind *Kind) bool {
	if r.Due > now {
		return false
	}
	r.Due = now + kind.ReloadTicks
	return true
}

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
