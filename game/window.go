package game

import (
	"context"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/hud"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/game/internal/sound"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/shells"
	"metalrain/internal/sim/rules"
	"metalrain/profiling"
)

const productName = "Metal Rain"

// window joins the session, the input, the picture and the sound. It is Ebitengine's Game.
type window struct {
	ctx      context.Context
	session  *session.Session
	monitor  *profiling.Monitor
	atlas    *sprite.Atlas
	hud      *hud.HUD
	sound    *sound.Sound
	camera   camera.Camera
	keyboard keyboard
	mouse    mouse

	// These are made anew for each round of the session.
	round       int
	startBounds rules.Box // where the round's armies start
	scene       *scene.Scene
	shells      shells.Watcher
	bindings    []binding
	controls    *commander.Controls // nil unless the player commands

	opened      bool
	onOpen      func() // may be nil
	title       string
	screen      flat.Rect // in real pixels
	density     float64   // how many real pixels make one of the desktop's
	updateTimer frameTimer
	drawTimer   frameTimer
	still       stillFrame // zero unless the last frame was drawn during a comparison
}

func newWindow(ctx context.Context, battles *session.Session, monitor *profiling.Monitor) (*window, error) {
	atlas, err := sprite.Load()
	if err != nil {
		return nil, fmt.Errorf("loading the art: %w", err)
	}
	panels, err := hud.New(atlas)
	if err != nil {
		return nil, fmt.Errorf("loading the fonts: %w", err)
	}
	w := &window{ctx: ctx, session: battles, monitor: monitor, atlas: atlas, hud: panels, sound: newSound()}
	w.beginRound()
	return w, nil
}

// LayoutF makes the picture as large as the window's real pixels, so that it is sharp on HiDPI screens.
// The size comes in the desktop's pixels, of which a window can have a fraction: 1000 at 150% are 666.67.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.density = screenDensity()
	pixels := func(length float64) float64 { return max(1, math.Round(length*w.density)) }
	w.screen = flat.R(0, 0, pixels(width), pixels(height))
	return w.screen.W, w.screen.H
}

// Layout completes the interface. Ebitengine calls LayoutF in its place.
func (w *window) Layout(int, int) (int, int) { return int(w.screen.W), int(w.screen.H) }

func (w *window) hasOpened() bool { return w.opened }

// measuring reports whether a comparison is timing the builds.
func (w *window) measuring() bool { return w.session.Status().Activity == session.Comparing }

// Update takes the input and plays the frame's ticks.
func (w *window) Update() error {
	if !w.opened && w.onOpen != nil {
		w.onOpen()
	}
	w.opened = true
	if w.ctx.Err() != nil {
		return ebiten.Termination
	}
	elapsed := w.updateTimer.next()
	w.keyboard.read(w, elapsed)
	if w.measuring() {
		w.mouse.letGo()
	} else {
		w.mouse.read(w, elapsed)
	}
	w.camera.Advance(elapsed)
	w.followBattle()
	w.session.Advance(elapsed, w.area())
	w.followBattle() // again, since Advance may have begun another round
	w.setTitle()
	return nil
}

// beginRound makes the scene, the keys and the controls for the session's new battle.
func (w *window) beginRound() {
	status := w.session.Status()
	w.round = status.Round
	w.scene = scene.New(w.atlas, status.Config.Setup)
	w.shells = shells.Watcher{}
	w.bindings = bindings(status.Role)
	w.controls = nil
	if status.Role == session.Commanding {
		w.controls = commander.New(w.session)
	}

	bounds := status.Config.Setup.Bounds()
	if status.FromSave && bounds == w.startBounds {
		w.camera.Widen(w.scene.Deck()) // a designer who has saved a change goes on looking at the same spot
	} else {
		w.startBounds = bounds
		w.camera.Refit()
	}
}

// followBattle keeps the scene and the camera on the session's battle, wherever its tanks drive.
func (w *window) followBattle() {
	status := w.session.Status()
	if w.round != status.Round {
		w.beginRound()
	} else if w.scene.Cover(status.Ground) {
		w.camera.Widen(w.scene.Deck())
	}
	stage := w.hud.Arrange(w.screen, w.density, status) // what the panels leave of the screen
	w.camera.Fit(w.scene.Deck(), status.Config.Setup.Rules.TankRadius, stage)
	w.followArmies()
}

// area is the part of the field that this frame looks at.
func (w *window) area() rules.Box {
	status := w.session.Status()
	return w.scene.Wants(w.camera.Lens(), w.screen, status.Score.Tick, status.Deployed)
}

func (w *window) setTitle() {
	status := w.session.Status()
	armies := fmt.Sprintf("%d tanks", status.Config.Setup.Tanks())
	if status.Config.Setup.Rules.Commander != nil {
		armies = fmt.Sprintf("%d against %d", status.Score.Tanks[rules.Red], status.Score.Tanks[rules.Green])
	}
	if status.Role == session.Replaying {
		armies = "replay, " + armies
	}
	doing := string(status.Phase)
	if w.measuring() {
		doing = "measuring"
	} else if status.Comparison != nil {
		doing = "measured"
	}
	title := fmt.Sprintf("%s: %s, %s, %s", productName, armies, status.Engine.Mode, doing)
	if title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
}
