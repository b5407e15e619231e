// Package hud draws what lies over the battle: the score, the overlay, the keys and messages.
package hud

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/session"
	"metalrain/game/internal/sprite"
	"metalrain/profiling"
)

// Sizes in points.
const (
	margin       = 12
	sidebarWidth = 288
	// The layout needs this much. In a smaller window everything shrinks.
	leastWidth, leastHeight = 1000, 640
	// In a taller window everything grows.
	roomyHeight = 840
)

// Hint is a key, and what it does.
type Hint struct{ Key, Does string }

// Info is what a frame's panels tell.
type Info struct {
	*session.Status
	Machine profiling.Reading
	Hints   []Hint
	// Standing is how much of the field shows the armies as they are deployed, from 0 to 1.
	Standing float64
}

// HUD draws the panels and remembers what they show of the past.
type HUD struct {
	*canvas
	Info
	hidden  bool
	frames  frameHistory
	now     time.Duration
	phase   stopwatch[session.Phase]
	busy    stopwatch[string]
	field   flat.Rect // the part of the window beside the overlay, in points
	sidebar flat.Rect
	overlay sprite.Cache[overlayKey]
}

// New returns a HUD with the overlay shown.
func New(atlas *sprite.Atlas) (*HUD, error) {
	c, err := newCanvas(atlas)
	return &HUD{canvas: c}, err
}

// Toggle hides or shows the overlay.
func (h *HUD) Toggle() { h.hidden = !h.hidden }

// Arrange lays the panels out in a window of so many pixels, and returns the pixels left for the battle.
func (h *HUD) Arrange(window flat.Rect, density float64, phase session.Phase) flat.Rect {
	h.scale = min(max(density, window.H/roomyHeight), window.W/leastWidth, window.H/leastHeight)
	h.field = window.Times(1 / h.scale)
	top, bottom := 2.0*margin, 2.0*margin
	if !h.hidden {
		h.field.W -= sidebarWidth + margin
		h.sidebar = flat.R(h.field.W, margin, sidebarWidth, h.field.H-2*margin)
		top, bottom = scoreHeight+2*margin, keysHeight+margin
	}
	if phase == session.Deploying {
		top, bottom = titleHeight, bottom+promptHeight+margin
	}
	return flat.R(2*margin, top, h.field.W-4*margin, h.field.H-top-bottom).Times(h.scale)
}

// Draw draws the panels, from the back to the front. took is the last frame's time.
func (h *HUD) Draw(screen *ebiten.Image, info Info, took time.Duration) {
	h.Info = info
	h.now += took
	if took > 0 { // the first frame has no time
		h.frames.add(took)
	}
	h.phase.run(info.Phase, took)
	h.busy.run(info.Busy, took)

	for _, panel := range [...]func(){h.opening, h.score, h.keys, h.result} {
		panel()
	}
	h.flush(screen)
	h.drawOverlay(screen)
	h.messages()
	h.flush(screen)
}

// stopwatch tells how long a value has stayed the same.
type stopwatch[T comparable] struct {
	value   T
	seconds float64
}

func (s *stopwatch[T]) run(value T, took time.Duration) {
	s.seconds += took.Seconds()
	if value != s.value {
		*s = stopwatch[T]{value: value}
	}
}
