package rules

// Where several one-tank corridors meet, tanks can come to wait for each other in a ring, and no rule about two
// neighbours can see that. So a tank that has got nowhere for a long time forces its way, through others if need be.
// That is what makes every order end among walls, as the leash does in the open.
const (
	stuckBeats  = 90 * BeatsPerSecond
	forcedRadii = 4 // how far it then forces its way
)

// Headway is how a tank under orders has been getting on along its route. It starts at zero when the tank sets off.
type Headway struct {
	Mark  int64 // the length of its route when it last gained on it
	Beats int32 // since then
}

// note takes in the length of the route in this beat, and reports whether the tank must force its way.
func (h *Headway) note(length, radius int64) (stuck bool) {
	gain := radius / 2
	if h.Beats >= stuckBeats {
		gain = forcedRadii * radius
	}
	if h.Beats == 0 || length <= h.Mark-gain {
		*h = Headway{Mark: length}
	}
	if h.Beats == stuckBeats-1 {
		h.Mark = length // from here
	}
	h.Beats = min(h.Beats+1, stuckBeats)
	return h.Beats == stuckBeats
}

// force makes a tank as late as it can be, so that it stops for nobody.
func (m *Motion) force() { m.Leash, m.Late = -farAway, latestBeats }

func (m *Motion) isForcing() bool { return m.Errand != Waiting && m.Late == latestBeats }
