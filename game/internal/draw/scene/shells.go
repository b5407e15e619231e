package scene

import (
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const (
	// mostMarkers is how many shells in a view get a landing marker. More would paint the ground over.
	mostMarkers = 150
	// A shell's greatest height is this share of the way that it flies, but no more than so many tank radii.
	arcShare, highestArc = 0.25, 9
)

// splash returns how far from its landing a kind's shell is felt: as far as its hit abilities reach, or else as far as
// a tank that it falls on.
func splash(r *rules.Rules, kind *rules.Kind) int64 {
	reach := r.TankRadius
	for _, id := range kind.Abilities {
		if ability := &r.Abilities[id]; ability.Trigger == rules.Hit {
			for _, effect := range ability.Effects {
				reach = max(reach, r.Effects[effect].Range)
			}
		}
	}
	return reach
}

// flown returns the share of its flight that a shell is seen to have behind it.
func (f *frame) flown(shell *battle.BulletView) float64 {
	return flat.Progress(0, float64(shell.Flight), float64(shell.Age)-f.Behind)
}

// landings marks where each shell will land, so that it can be dodged.
type landings struct{ disc *sprite.Sprite }

func (l landings) draw(f *frame) {
	if f.Plain || f.Over || f.radius < dotRadius {
		return
	}
	marked := 0
	for i := 0; i < len(f.View.Bullets) && marked < mostMarkers; i++ {
		if shell := &f.View.Bullets[i]; shell.Flight > 0 {
			l.marker(f, shell)
			marked++
		}
	}
}

// marker is a ring as wide as the shell's splash, with a disc that grows to fill it as the shell comes down.
func (l landings) marker(f *frame, shell *battle.BulletView) {
	at := f.Lens.Project(shell.Landing)
	radius := f.looks[shell.Army][shell.Kind].splash * f.Lens.Scale
	flown := f.flown(shell)
	colour := Colour(shell.Army).Fade(min(1, 0.3+flown))
	f.Put(l.disc, at, radius*flown, colour.Fade(0.13))
	dashes(f, at, radius, 8, 0.6*flown, 1.3*f.Density, colour)
	for _, arm := range [...]flat.Vec{flat.V(1, 1), flat.V(1, -1)} {
		arm = arm.Times(0.3 * f.size(6))
		f.Line(at.Minus(arm), at.Plus(arm), 1.3*f.Density, colour)
	}
}

// shell draws a shell on its arc. Height is shown as in a view from a little to the south: the shell rises up the
// screen and grows, and its shadow keeps to the ground.
func (b *bullets) shell(f *frame, shell *battle.BulletView, ground, stride flat.Vec, strength float64) {
	flown := f.flown(shell)
	way := stride.Times(float64(shell.Flight))
	peak := min(arcShare*way.Length(), highestArc*f.radius)
	height := 4 * flown * (1 - flown) // as a share of the peak
	climb := way.Minus(flat.V(0, peak*4*(1-2*flown)))
	size := f.size(4) * (0.9 + 0.7*height)

	f.Put(b.glow, ground, 1.1*size, sprite.Tint{A: 1}.Fade(0.9*strength))
	f.Circle(ground, 0.4*size, f.Density, Colour(shell.Army).Light(0.3*strength)) // the deck is almost as dark
	at := ground.Minus(flat.V(0, peak*height))
	tint := sprite.Plain().Fade(strength * flat.Progress(0, 0.06, flown))
	f.Turn(f.looks[shell.Army][shell.Kind].tracer, at, flat.Heading(climb.Angle()), size, tint)
}
