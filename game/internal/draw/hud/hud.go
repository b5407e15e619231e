// Package hud draws what lies over the battle: the score, the keys, the bars, the opening and end screens, and
// messages. The measurements among them are in package overlay.
//
// Each panel is a small type or function in a file of its own. It is given what it shows and where, and draws with
// package kit. HUD decides which panels a frame has and in what order, and layout.go decides where they go.
// Start with HUD.Draw.
package hud

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/overlay"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
	"metalrain/profiling/record"
)

// Info is what a frame's panels tell.
type Info struct {
	*session.Status
	Machine  record.Reading
	Pointer  flat.Vec // in pixels
	Lens     camera.Lens
	Controls *commander.Controls // nil unless the player commands
	Refusal  error               // why the ghost at the pointer can't be bought
	// Standing is how much of the field shows the armies as they are deployed, from 0 to 1.
	Standing float64
	// ZoomedIn says whether the player has left much of the Deck out of sight, so that a minimap is of use.
	ZoomedIn bool
	Deck     rules.Box
}

// HUD lays out the panels, and keeps those that remember something from frame to frame.
type HUD struct {
	canvas kit.Canvas
	layout layout

	commanded bool // whether the battle that was last arranged is a match between commanders
	// The overlay starts shown, but hidden in a match, whose arena needs the room.
	overlayHidden, overlayHiddenInMatch bool

	now   time.Duration
	phase stopwatch[session.Phase]

	sidebar   overlay.Sidebar
	timeline  *overlay.Timeline // nil while it is hidden
	inspector inspector
	minimap   minimap
	wallPlan  sprite.Cache[planKey] // the minimap's walls
	messages  messages
}

// New returns a HUD. Call Arrange before Draw.
func New(atlas *sprite.Atlas) (*HUD, error) {
	canvas, err := kit.NewCanvas(atlas)
	if err != nil {
		return nil, err
	}
	return &HUD{canvas: canvas, overlayHiddenInMatch: true}, nil
}

// Toggle hides or shows the overlay. Before the first Arrange there is none yet, and it does nothing.
func (h *HUD) Toggle() {
	switch {
	case h.layout == layout{}:
	case h.commanded:
		h.overlayHiddenInMatch = !h.overlayHiddenInMatch
	default:
		h.overlayHidden = !h.overlayHidden
	}
}

// ToggleTimeline shows or hides the last tick's timeline.
func (h *HUD) ToggleTimeline() {
	if h.timeline == nil {
		h.timeline = &overlay.Timeline{}
	} else {
		h.timeline = nil
	}
}

// At reports whether the last frame had a panel at a pixel and, for a button, the key that a click presses.
func (h *HUD) At(pixel flat.Vec) (key string, onPanel bool) { return h.canvas.At(pixel) }

// Scroll turns the wheel on the list of problems, and reports whether that is at the pixel.
func (h *HUD) Scroll(pixel flat.Vec, notches float64) bool {
	return h.messages.problems.scroll(pixel, notches)
}

// Arrange lays the panels out in a window of so many pixels, and returns the pixels left for the battle.
func (h *HUD) Arrange(window flat.Rect, density float64, status *session.Status) flat.Rect {
	h.commanded = commanded(status)
	shown := contents{role: status.Role, phase: status.Phase, hasPoints: len(status.Points()) > 0}
	if h.commanded {
		shown.hasSidebar = !h.overlayHiddenInMatch
	} else {
		shown.hasSidebar = !h.overlayHidden
		shown.bare = h.overlayHidden
	}
	if status.Phase == session.Deploying {
		shown.kinds = len(newLegend(status.Config.Setup).kinds)
	}
	if h.timeline != nil {
		shown.timelineHeight = h.timeline.Height(status)
	}
	h.layout = newLayout(window, density, shown)
	return h.layout.stage
}

// Draw draws the panels, from the back to the front. took is the last frame's time.
func (h *HUD) Draw(screen *ebiten.Image, info Info, took time.Duration) {
	h.now += took
	h.sidebar.AddFrame(took)
	h.phase.run(info.Phase, took)
	h.messages.activity.run(info.Activity, took)

	l := &h.layout
	c := h.canvas.Scaled(l.scale)
	legible := h.canvas.Scaled(l.legibleScale)
	c.Begin(info.Pointer, h.now)
	if info.Refusal != nil { // a panel's own tip takes the place of this one
		legible.TipAtPointer(kit.Amber, session.Reason(info.Refusal))
	}
	// A replay that broke off has its fault shown in place of an end screen, and so has a comparison its result.
	ended := info.Phase == session.Over && info.Fault == nil && !hasComparison(info.Status)

	h.messages.tags = nil
	if h.commanded {
		h.messages.tags = drawLabels(c, info)
		c.Flush(screen)
	}
	drawTop(c, l, info)
	if !hasComparison(info.Status) {
		drawBottom(c, l, info)
	}
	c.Flush(screen)
	if ended && !h.commanded { // it spans the window, so it goes under the minimap and a survivor's card
		newResult(info.Status, h.phase.seconds).drawBand(c, l.field, l.stage.Bottom()/l.scale)
		c.Flush(screen)
	}
	if info.ZoomedIn && !hasComparison(info.Status) {
		h.minimap = newMinimap(info.Deck, l)
		h.minimap.drawGround(c, screen, &h.wallPlan, info.Config.Setup)
		h.minimap.draw(c, info.Status, info.Lens.Area(l.field.Times(l.scale)))
		c.Flush(screen)
	}
	if h.timeline != nil {
		h.timeline.Draw(legible, l.reading.between(), info.Status)
		c.Flush(screen)
	}
	problemRoom := l.reading
	if seen := info.Inspected; seen != nil {
		h.inspector.avoid(info.Lens.Project(seen.Tank.Position).X/legible.Scale, l.reading)
		h.inspector.draw(legible, l.reading, seen, &info.Config.Setup.Rules, info.Score.Tick)
		problemRoom = h.inspector.beside(l.reading)
		c.Flush(screen)
	}
	if ended && h.commanded {
		newDebrief(info.Status, h.phase.seconds).draw(c, l.window, l.debriefRoom())
		c.Flush(screen)
	}
	if l.hasSidebar {
		h.sidebar.Draw(c, screen, l.sidebar, info.Status, info.Machine)
	}
	if hasComparison(info.Status) {
		drawComparison(c, l, info.Status)
		c.Flush(screen)
	}
	h.messages.draw(legible, l, problemRoom, info)
	c.Flush(screen)
	if info.Picker != nil { // it covers the panels, and so their tips are left out
		drawPicker(legible, l.window.Times(l.scale/l.legibleScale), info.Picker)
	} else {
		legible.DrawTip(l.reading.field)
	}
	c.Flush(screen)
}

// drawTop draws the opening screen that suits the player's role, and once the battle has begun, the score.
func drawTop(c kit.Canvas, l *layout, info Info) {
	status := info.Status
	setup := status.Config.Setup
	if l.hasPoints {
		newGroundStrip(status).draw(c, l.groundStrip())
	}
	switch {
	case status.Phase != session.Deploying:
		if !l.bare {
			newScorePanel(status).draw(c, l.scoreCard())
		}
	case status.Role == session.Watching:
		drawTitle(c, l.field, setup)
		if !hasComparison(status) {
			drawPrompts(c, l.promptRow(), setup, status.Deployed)
		}
	case status.Role == session.Commanding:
		drawBriefing(c, l.scoreCard(), status.Strength)
		// The instructions cover the ground, which the player needs to see as soon as there is a tank to place.
		if _, placing := info.Controls.Shop.Hand(); !placing && status.Score.Tanks[session.Player] == 0 {
			drawInstructions(c, l.stage.Times(1/l.scale), setup.Rules.Commander)
		}
	}
}

// drawBottom draws the bar that suits the player's role, and the keys under it.
func drawBottom(c kit.Canvas, l *layout, info Info) {
	if l.bare {
		drawOverlayHint(c, l.field)
		return
	}
	if info.Controls != nil && info.Phase != session.Over {
		newBuyBar(info.Status, info.Controls).draw(c, l.bar())
	}
	if info.Role == session.Replaying {
		newReplayBar(info.Status).draw(c, l.bar())
	}
	hints := hintsFor(info.Role, info.Phase, info.Controls)
	if info.Role == session.Watching {
		drawKeys(c, l.field, hints)
	} else {
		drawKeysUnderBar(c, l.field, hints)
	}
}

// commanded reports whether the battle is a match between commanders, played or replayed.
func commanded(status *session.Status) bool { return status.Config.Setup.Rules.Commander != nil }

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
