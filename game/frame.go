package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/hud"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/platform/clock"
	"metalrain/profiling/record"
)

// Draw shows the scene and the panels. It only queues work for the GPU, so timing it would say little. A frame's time
// is therefore that from one call to the next.
func (w *window) Draw(screen *ebiten.Image) {
	took := w.drawTimer.next()
	size := record.Size{Width: int(w.screen.W), Height: int(w.screen.H)}
	w.session.Frame(took, ebiten.IsFocused(), size)
	if w.measuring() {
		w.drawMeasuring(screen, took)
		return
	}
	w.still = stillFrame{}
	w.drawAll(screen, took)
}

// stillFrame is what is on the screen during a comparison.
type stillFrame struct {
	screen flat.Rect
	tenths int // of the comparison's progress
}

// drawMeasuring draws as little as it can, since drawing would take cores from the builds that are being timed.
// The screen keeps its picture, and Ebitengine does nothing for a frame that leaves it untouched.
func (w *window) drawMeasuring(screen *ebiten.Image, took time.Duration) {
	progress := w.session.Status().Comparison.Progress()
	next := stillFrame{screen: w.screen, tenths: int(10 * progress)}
	if next.screen != w.still.screen {
		w.drawAll(screen, took)
	}
	if next != w.still {
		w.hud.DrawMeasuring(screen, progress)
	}
	w.still = next
}

func (w *window) drawAll(screen *ebiten.Image, took time.Duration) {
	shot := w.shot(took)
	info := hud.Info{
		Status:   w.session.Status(),
		Machine:  w.monitor.Latest(),
		Pointer:  w.mouse.at,
		Lens:     w.camera.Lens(),
		Controls: w.controls,
		ZoomedIn: w.camera.ZoomedIn(),
		Deck:     w.scene.Deck(),
	}
	if w.controls != nil {
		shot.Guides, info.Refusal = w.controls.Guides()
	}
	w.hear(shot)
	w.scene.Draw(screen, shot)
	info.Standing = w.scene.Standing()
	w.hud.Draw(screen, info, took)
}

// shot gathers what the scene draws of the battle in this frame. It takes the session's impacts.
func (w *window) shot(took time.Duration) scene.Shot {
	status := w.session.Status()
	impacts := w.session.TakeImpacts()
	shot := scene.Shot{
		View:     w.session.View(),
		Tick:     status.Score.Tick,
		Jumps:    status.Jumps,
		Behind:   w.session.Behind(),
		Impacts:  impacts.List,
		Flashes:  impacts.Flashes,
		Deployed: status.Deployed,
		Over:     status.Phase == session.Over,
		Points:   status.Points(),
		Arrivals: status.Arrivals,
		Ranges:   status.Ranges,
		LastID:   status.Score.LastID,
		Elapsed:  effectTime(took, status),
		Took:     took,
		Lens:     w.camera.Lens(),
		Density:  w.density,
	}
	shot.Landed = w.shells.Landed(shot.View, shot.Tick, shot.Jumps)
	if seen := status.Inspected; seen != nil {
		shot.Inspected = &seen.Tank
		shot.Target = seen.Target
		shot.InspectedRange = session.RangeOf(&status.Config.Setup.Rules, &seen.Tank)
	}
	return shot
}

// effectTime is how much explosions age in a frame. They follow the battle's speed, but stay long enough to see.
func effectTime(took time.Duration, status *session.Status) time.Duration {
	const fastest = 3 // times real time
	switch status.Phase {
	case session.Paused:
		return 0
	case session.Running:
		return time.Duration(float64(took) * min(status.Speed.Factor(), fastest))
	}
	return took
}

// frameTimer times something that happens once a frame.
type frameTimer struct {
	last    time.Duration
	started bool
}

// next returns the time since the last call, or 0 at the first.
func (t *frameTimer) next() time.Duration {
	now := clock.Now()
	var elapsed time.Duration
	if t.started {
		elapsed = now - t.last
	}
	t.last = now
	t.started = true
	return elapsed
}
