package rules

// MaxCapturePoints is the most capture points that a match may have.
const MaxCapturePoints = 16

// CapturePoint is a disc of ground that pays the side that holds it.
type CapturePoint struct {
	At     Point
	Radius int64 // a tank stands on it when its centre is no farther away
	Income int64 // in thousandths of energy a second
}

// Covers reports whether a tank with this centre stands on the point.
func (p *CapturePoint) Covers(at Point) bool { return p.At.To(at).Square() <= p.Radius*p.Radius }

// Pay returns what the point pays for the beat that ends in tick now, in thousandths of energy.
// It rounds the running total and not each part, so any ten beats in a row pay exactly the Income.
func (p *CapturePoint) Pay(now Tick) int64 {
	beats := int64(now / BeatTicks)
	return p.Income*beats/BeatsPerSecond - p.Income*(beats-1)/BeatsPerSecond
}

// Control is who holds a capture point, and who is taking it.
type Control struct {
	Held     bool
	Holder   Army // if it is held
	Taker    Army // if Progress is above 0
	Progress Tick // how much of Commander.CaptureTicks the taker has stood there alone
	// Contested says that both sides stood on it when it was last looked at.
	Contested bool
}

// HeldBy reports whether an army holds the point.
func (c Control) HeldBy(army Army) bool { return c.Held && c.Holder == army }

// Contest takes a point through a beat. present says, by army, who has a tank on it.
func (c *Control) Contest(present [2]bool, captureTicks Tick) {
	c.Contested = present[Red] && present[Green]
	switch {
	case c.Contested:
	case c.Progress > 0 && !present[c.Taker]:
		c.Progress -= BeatTicks
	case present[Red]:
		c.gain(Red, captureTicks)
	case present[Green]:
		c.gain(Green, captureTicks)
	}
}

// gain is a beat of an army that stands on the point alone, with no progress of the enemy's left to drain.
func (c *Control) gain(army Army, captureTicks Tick) {
	if c.HeldBy(army) {
		return
	}
	c.Taker = army
	c.Progress += BeatTicks
	if c.Progress >= captureTicks {
		*c = Control{Held: true, Holder: army}
	}
}
