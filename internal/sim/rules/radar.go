package rules

import "math"

// Ray is a line of fire, seen from the tank that would shoot.
type Ray struct {
	Way               Vector
	square, clearance int64
}

// Ray returns the line of fire along way.
func (r *Rules) Ray(way Vector) Ray {
	square := way.Square()
	return Ray{way, square, r.TankRadius * Isqrt(square)}
}

// BlockedBy reports whether a friend, at this offset from the shooter, stands in the line of fire.
func (ray *Ray) BlockedBy(friend Vector) bool {
	along, across := ray.Way.Dot(friend), ray.Way.Cross(friend)
	return 0 < along && along < ray.square && max(across, -across) < ray.clearance
}

// RangeSquared returns the greatest squared distance at which the kind can take a target.
func (k *Kind) RangeSquared() int64 { return Reach(k.Range) }

// InRange reports whether a tank can take a target at the end of this way, if nothing is in between.
func (r *Rules) InRange(kind *Kind, s *Status, way Vector) bool {
	square := way.Square()
	return kind.MinRange*kind.MinRange <= square && square <= r.RangeSquared(kind, s)
}

// Reach returns the greatest squared distance within a range, where 0 is no limit.
func Reach(length int64) int64 {
	if length == 0 {
		return math.MaxInt64
	}
	return length * length
}

// Radar is a tank's radar countdown, kept as the tick at which it runs out so that waiting costs nothing.
type Radar struct {
	Due Tick
	// Asleep stands for scans that are known to fail: they are skipped, but the countdown goes round as if they ran.
	Asleep bool
}

// Countdown returns the ticks that are left after tick now.
func (r Radar) Countdown(now Tick, kind *Kind) Tick {
	if r.Asleep && r.Due <= now {
		return kind.RadarTicks - (now-r.Due)%kind.RadarTicks
	}
	return max(0, r.Due-now)
}

// Ready wakes the radar of a tank without a target, and reports whether it scans in tick now.
// If so, the countdown starts again.
func (r *Radar) Ready(now Tick, kind *Kind) bool {
	*r = Radar{Due: now - 1 + r.Countdown(now-1, kind)}
	if r.Due > now {
		return false
	}
	r.Due = now + kind.RadarTicks
	return true
}
