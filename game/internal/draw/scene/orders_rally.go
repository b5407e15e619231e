package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// drawRally draws the flag to which new tanks go, and a pale one where a click would move it.
// While the player places tanks, a line leads from the first ghost to it, as a reminder that they won't stay.
func drawRally(f *frame) {
	shown := &f.Guides
	colour := sprite.RGB(rallyColour)
	if shown.Rally != nil {
		foot := f.Lens.Project(*shown.Rally)
		if len(shown.Ghosts) > 0 {
			f.Line(f.Lens.Project(shown.Ghosts[0].At), foot, f.Density, colour.Light(0.35))
		}
		drawFlag(f, foot, colour)
	}
	if shown.NextRally != nil {
		drawFlag(f, f.Lens.Project(*shown.NextRally), colour.Fade(0.5))
	}
}

// drawFlag draws a pennant on a pole. It is as large at every zoom, since it is a sign and no part of the battle.
func drawFlag(f *frame, foot flat.Vec, colour sprite.Tint) {
	const pole, length, breadth = 22, 14, 10 // in the desktop's pixels
	top := foot.Minus(flat.V(0, pole*f.Density))
	f.Circle(foot, 4*f.Density, 1.2*f.Density, colour)
	f.Line(foot, top, 1.4*f.Density, colour)
	for x := 0.0; x < length*f.Density; x++ { // the cloth is a column of pixels at a time, so that it can wave
		along := x / (length * f.Density)
		height := (1 - along) * breadth * f.Density
		wave := 1.5 * f.Density * along * math.Sin(5*along-4*f.realNow)
		f.Fill(flat.R(top.X+x, top.Y+(breadth*f.Density-height)/2+wave, 1, height), colour)
	}
}
