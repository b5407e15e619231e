// Package kit is what the window's panels are drawn with: text, cards, gauges, keycaps, buttons and tips.
// It knows nothing of the battle.
//
// A panel measures in points, and a Canvas turns those into whole pixels, so that edges stay sharp at any scale.
// Nothing reaches the screen until Flush, which draws all the shapes in one call and then the text over them.
// Start with canvas.go.
package kit

import (
	"bytes"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// Canvas draws in points at one scale. Its copies share one surface, so panels of different scales can be mixed.
type Canvas struct {
	*surface
	Scale float64 // pixels to a point
}

// surface is what has been drawn in this frame, and what it is drawn with.
type surface struct {
	atlas *sprite.Atlas
	batch *sprite.Batch
	fonts [3]*text.GoTextFaceSource

	wrapped map[wrapping][]string // kept from frame to frame

	pointer flat.Vec      // in pixels
	now     time.Duration // the clock of animations
	labels  []label       // the text that waits for Flush
	regions []region      // where clicks stop, from the back to the front
	tip     tip
}

// NewCanvas loads the fonts, and returns a canvas on which a point is a pixel.
func NewCanvas(atlas *sprite.Atlas) (Canvas, error) {
	s := &surface{atlas: atlas, batch: sprite.NewBatch(atlas), wrapped: map[wrapping][]string{}}
	for f, file := range [][]byte{medium: gomedium.TTF, bold: gobold.TTF, mono: gomono.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			return Canvas{}, err
		}
		s.fonts[f] = source
	}
	return Canvas{s, 1}, nil
}

// Scaled returns a canvas on the same surface, with so many pixels to a point.
func (c Canvas) Scaled(scale float64) Canvas { return Canvas{c.surface, scale} }

// Begin starts a frame, forgetting the last one's buttons and tip. The pointer is in pixels.
func (c Canvas) Begin(pointer flat.Vec, now time.Duration) {
	c.pointer = pointer
	c.now = now
	c.regions = c.regions[:0]
	c.tip = tip{}
}

// Now returns the time that Begin was given.
func (c Canvas) Now() time.Duration { return c.now }

// Flush draws what has been added since the last Flush. Text goes over all the shapes that are flushed with it,
// so a panel that must cover another's text needs a Flush before it.
func (c Canvas) Flush(onto *ebiten.Image) {
	c.batch.Flush(onto)
	for _, l := range c.labels {
		l.draw(onto)
	}
	c.labels = c.labels[:0]
}

// Pixels returns the whole pixels that a rectangle in points covers.
func (c Canvas) Pixels(r flat.Rect) flat.Rect { return r.Times(c.Scale).Snap() }

// Sprites returns the batch and its atlas, for a picture that the kit can't draw. The batch measures in pixels.
func (c Canvas) Sprites() (*sprite.Batch, *sprite.Atlas) { return c.batch, c.atlas }
