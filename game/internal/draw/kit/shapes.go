package kit

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// Hairline returns the width of the thinnest line, in pixels.
func (c Canvas) Hairline() float64 { return max(1, math.Floor(c.Scale)) }

// Fill draws a rectangle of one colour.
func (c Canvas) Fill(r flat.Rect, tint sprite.Tint) { c.batch.Fill(c.Pixels(r), tint) }

// ShadeAcross draws a rectangle whose colour changes from left to right.
func (c Canvas) ShadeAcross(r flat.Rect, left, right sprite.Tint) {
	c.batch.ShadeAcross(c.Pixels(r), left, right)
}

// ShadeDown draws a rectangle whose colour changes from top to bottom.
func (c Canvas) ShadeDown(r flat.Rect, top, bottom sprite.Tint) {
	c.batch.ShadeDown(c.Pixels(r), top, bottom)
}

// Outline draws a hairline just inside a rectangle's edge.
func (c Canvas) Outline(r flat.Rect, tint sprite.Tint) {
	c.batch.Outline(c.Pixels(r), c.Hairline(), tint)
}

// Round draws a rectangle with round corners.
func (c Canvas) Round(r flat.Rect, radius float64, tint sprite.Tint) {
	c.batch.Round(c.Pixels(r), math.Round(radius*c.Scale), tint)
}

// Rule draws a hairline from (x, y) to the right.
func (c Canvas) Rule(x, y, width float64, tint sprite.Tint) {
	line := c.Pixels(flat.R(x, y, width, 0))
	line.H = c.Hairline()
	c.batch.Fill(line, tint)
}

// Card draws a pane of dark glass with lit corners. Clicks pass through it, unlike through a Panel.
func (c Canvas) Card(r flat.Rect, edge sprite.Tint) {
	c.ShadeDown(r, sprite.RGB(0x0d162b).Fade(0.94), Glass.Fade(0.9))
	c.Outline(r, edge.Fade(0.2))
	c.batch.Brackets(c.Pixels(r), 9*c.Scale, c.Hairline(), edge.Fade(0.9))
}

// Ribbon draws a band that fades out at both ends.
func (c Canvas) Ribbon(r flat.Rect, tint sprite.Tint) {
	end := r.W / 5
	c.ShadeAcross(flat.R(r.X, r.Y, end, r.H), sprite.Tint{}, tint)
	c.Fill(flat.R(r.X+end, r.Y, r.W-2*end, r.H), tint)
	c.ShadeAcross(flat.R(r.Right()-end, r.Y, end, r.H), tint, sprite.Tint{})
}

// Gauge draws a bar that is filled from the left to a share.
func (c Canvas) Gauge(r flat.Rect, share float64, tint sprite.Tint) {
	c.Fill(r, Groove)
	r.W *= min(share, 1)
	c.ShadeAcross(r, tint.Toward(Groove, 0.4), tint)
}

// Slice draws a share of a disc, clockwise from its top.
func (c Canvas) Slice(centre flat.Vec, radius, share float64, tint sprite.Tint) {
	const pieces = 24
	rim := func(piece int) flat.Vec {
		angle := 2*math.Pi*share*float64(piece)/pieces - math.Pi/2
		return centre.Plus(flat.Heading(angle).Times(radius)).Times(c.Scale)
	}
	for piece := range pieces {
		c.batch.Triangle(centre.Times(c.Scale), rim(piece), rim(piece+1), tint)
	}
}

// Picture draws a sprite of the atlas about a point, with one of its units taking size points.
func (c Canvas) Picture(name string, at flat.Vec, size float64, tint sprite.Tint) {
	c.batch.Put(c.atlas.Sprite(name), at.Times(c.Scale), size*c.Scale, tint)
}
