package rules

// clearanceTries is how often a step is bent before the tank gives it up for this beat.
const clearanceTries = 6

// keepClear bends a step so that a tank doesn't drive through a neighbour, however hard it is shoved and pulled.
// It keeps 1.25 radii between centres: with more, two crowds that meet lock solid. The later a tank is, the tighter it
// squeezes, down to half of that. One that can be no later stops for nobody.
func (r *Rules) keepClear(self *Body, m *Motion, step Vector, late uint8, near []Body, walls Berths) Vector {
	if late >= latestBeats {
		return step
	}
	clearance := r.TankRadius * 5 * (2*latestBeats - int64(late)) / (8 * latestBeats)
	for try := range clearanceTries {
		step = self.At.To(r.endOf(self.At, m, step, walls))
		toward, excess := worstIntrusion(self, step, clearance, near)
		if excess == 0 {
			return step
		}
		step = step.Minus(toward.Scaled(excess + 1))
		switch {
		case try == 0:
			step = step.Plus(sidestep(toward, step, 2*excess)) // it glances off, which keeps a jam flowing
		case try >= 2:
			step = step.scaled(1, 2) // it is wedged between several, and only a shorter step will fit
		}
	}
	return Vector{}
}

// worstIntrusion returns the way to the neighbour that a step approaches most beyond what it may, and by how much,
// or 0. A tank may use half of what is left above the clearance, since the neighbour may use the other half.
func worstIntrusion(self *Body, step Vector, clearance int64, near []Body) (worst Vector, most int64) {
	var worstID ID
	for i := range near {
		other := &near[i]
		toward := self.At.To(other.At)
		if toward.Dot(step) <= 0 {
			continue
		}
		distance := toward.Length()
		excess := toward.Dot(step)/distance - max(0, distance-clearance)/2
		if excess > most || excess == most && other.ID < worstID {
			worst, most, worstID = toward, excess, other.ID
		}
	}
	return worst, most
}
