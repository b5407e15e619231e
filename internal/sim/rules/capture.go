package rules

// MaxCapturePoints is the most capture points that a match may have.
const MaxCapturePoints = 16

// CapturePoint is a disc of ground that pays the side that holds it.
type CapturePoint struct {
	At     Point
	Radius int64 // a tank stands on it when its centre is no farther away
	Income int64 // in thousandths of energy a second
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
