package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// PointColour returns the colour of a capture point: its holder's, or a pale grey while it has none.
func PointColour(control rules.Control) sprite.Tint {
	if control.Held {
		return Colour(control.Holder)
	}
	return sprite.RGB(0xb4c2da)
}

// capturePoints draws each point as a pad on the deck, ringed by how far a side has come in taking it.
// Their letters are the HUD's, since tanks would stand on them here.
type capturePoints struct {
	disc, glow, ring, energy *sprite.Sprite

	holds [rules.MaxCapturePoints]hold
}

// hold is what the scene remembers about a capture point.
type hold struct {
	seen   bool
	colour sprite.Tint
	pulses float64 // until this time on the scene's clock, since it has changed hands
}

const pulseTime = 1.1 // in seconds

func newCapturePoints(atlas *sprite.Atlas) *capturePoints {
	return &capturePoints{
		disc: atlas.Sprite("disc"), glow: atlas.Sprite("glow"),
		ring: atlas.Sprite("ring"), energy: atlas.Sprite("energy"),
	}
}

func (p *capturePoints) draw(f *frame) {
	for i, control := range f.Points {
		point := &f.rules.Commander.Points[i]
		at := f.Lens.Project(point.At)
		radius := max(float64(point.Radius)*f.Lens.Scale, 5*f.Density)
		p.pad(f, at, radius, control)
		p.progress(f, at, radius, control)
		p.pulse(f, at, radius, PointColour(control), &p.holds[i])
	}
}

func (p *capturePoints) pad(f *frame, at flat.Vec, radius float64, control rules.Control) {
	colour := PointColour(control)
	strength := 0.55
	if control.Held {
		strength = 1
	}
	f.Put(p.disc, at, radius, colour.Light(0.06*strength))
	f.Put(p.glow, at, 0.8*radius, colour.Light(0.08*strength)) // faint, since its holder's tanks have the same colour
	f.Wave(sprite.Fan{Centre: at, Arc: 2 * math.Pi}, radius, 0.3*radius, colour.Light(0.22*strength), sprite.Evenly)
	f.Put(p.energy, at, 0.2*radius, colour.Light(0.5*strength))
	dashes(f, at, 0.36*radius, 3, 0.5*f.now, 1.4*f.Density, colour.Light(0.35*strength))
	f.Circle(at, radius, 1.5*f.Density, colour.Fade(0.4+0.5*strength))
	if control.Contested {
		alarm := sprite.RGB(hostileColour).Fade(0.75 + 0.25*math.Sin(9*f.realNow))
		dashes(f, at, radius+6*f.Density, 12, -0.6*f.now, 3.5*f.Density, alarm)
	}
}

// progress fills the ring in the taker's colour.
func (p *capturePoints) progress(f *frame, at flat.Vec, radius float64, control rules.Control) {
	if control.Progress == 0 {
		return
	}
	fan := clockwise(at, float64(control.Progress)/float64(f.rules.Commander.CaptureTicks))
	colour := Colour(control.Taker)
	f.Wave(fan, radius, 0.55*radius, colour.Light(0.4), sprite.Evenly)
	f.Wave(fan, radius+f.Density, 7*f.Density, colour.Toward(sprite.Plain(), 0.2), sprite.Evenly)
}

// pulse sends out a ring from a point that has just changed colour.
func (p *capturePoints) pulse(f *frame, at flat.Vec, radius float64, colour sprite.Tint, h *hold) {
	if h.seen && h.colour != colour {
		h.pulses = f.now + pulseTime
	}
	h.seen = true
	h.colour = colour
	if f.now < h.pulses {
		spread, left := burst(f.now-h.pulses+pulseTime, pulseTime)
		f.Put(p.ring, at, radius*(1+0.9*spread), colour.Light(0.8*left*left))
		f.Put(p.disc, at, radius, colour.Light(0.3*left*left))
	}
}

// clockwise returns a share of a circle, from the top round to the right.
func clockwise(centre flat.Vec, share float64) sprite.Fan {
	arc := 2 * math.Pi * min(share, 1)
	return sprite.Fan{Centre: centre, Middle: arc/2 - math.Pi/2, Arc: arc}
}

// dashes draws a circle of so many dashes, turned by an angle.
func dashes(f *frame, centre flat.Vec, radius float64, count int, turned, width float64, tint sprite.Tint) {
	pitch := 2 * math.Pi / float64(count)
	for i := range count {
		dash := sprite.Fan{Centre: centre, Middle: turned + pitch*float64(i), Arc: 0.62 * pitch}
		f.Wave(dash, radius, width, tint, sprite.Evenly)
	}
}
