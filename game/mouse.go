package game

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"metalrain/game/internal/draw/hud"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/pick"
)

// zoomStep is the magnification for one notch of the wheel.
const zoomStep = 1.25

// mouse steers the camera, presses buttons, inspects tanks and, for a commander, gives orders.
type mouse struct {
	at      flat.Vec
	shape   ebiten.CursorShapeType
	panning bool // whether a held button is dragging the field

	pressedAt flat.Vec // where the left button went down
	clicking  bool     // whether that was on the field, and the pointer has stayed there

	grip grip
}

func (m *mouse) read(w *window, elapsed time.Duration) {
	x, y := ebiten.CursorPosition()
	cursor := flat.V(float64(x), float64(y))
	turnWheel(w, cursor)
	if m.panning && cursor != m.at {
		w.camera.Pan(cursor.Minus(m.at))
	}
	m.at = cursor

	left := button(ebiten.MouseButtonLeft)
	key, onPanel := w.hud.At(cursor) // a button on a panel stands for a key
	if left.Pressed {
		w.press(key)
	}
	aimsOnMinimap := key == hud.Minimap && w.controls != nil && w.controls.Armed() != commander.Unarmed
	if !aimsOnMinimap || !left.Pressed { // that click gives an order, and must leave the camera where it is
		m.grip.drag(w, key, left, cursor)
	}
	m.inspect(w, left, onPanel)

	// The middle button always pans. The left one does unless the player commands, and needs it to select.
	beganOnField := m.panning || left.Pressed && !onPanel
	leftPans := w.controls == nil && beganOnField && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	m.panning = leftPans || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)

	if w.controls != nil {
		w.controls.Point(m.pointer(w, left, key, onPanel), elapsed)
	}
	m.showAiming(w.controls != nil && w.controls.Aiming())
}

// pointer describes the mouse to a commander's controls. key and onPanel are what the HUD has under it.
func (m *mouse) pointer(w *window, left commander.Button, key string, onPanel bool) commander.Pointer {
	pointer := commander.Pointer{
		At:      m.at,
		Lens:    w.camera.Lens(),
		Density: w.density,
		OnPanel: onPanel,
		Shift:   shifted(),
		Ctrl:    ebiten.IsKeyPressed(ebiten.KeyControl),
		Left:    left,
		Right:   button(ebiten.MouseButtonRight),
	}
	if key == hud.Minimap {
		pointer.OnMinimap = new(w.hud.PointOnMinimap(m.at))
	}
	return pointer
}

// showAiming turns the cursor into crosshairs, or back.
func (m *mouse) showAiming(aiming bool) {
	shape := ebiten.CursorShapeDefault
	if aiming {
		shape = ebiten.CursorShapeCrosshair
	}
	if shape != m.shape {
		m.shape = shape
		ebiten.SetCursorShape(shape)
	}
}

// letGo ends a drag. It is for frames in which the mouse isn't read, and so the button's release would be missed.
func (m *mouse) letGo() { *m = mouse{at: m.at, shape: m.shape} }

// turnWheel moves the picker's mark, or scrolls the panel under the cursor or, if there is none that scrolls, zooms.
func turnWheel(w *window, cursor flat.Vec) {
	_, notches := ebiten.Wheel()
	if notches == 0 {
		return
	}
	if w.picking() {
		if notches > 0 {
			w.press("arrowup")
		} else {
			w.press("arrowdown")
		}
		return
	}
	scrolled := w.hud.Scroll(cursor, notches)
	if !scrolled {
		w.camera.Zoom(math.Pow(zoomStep, notches), cursor)
	}
}

// inspect answers a click on the field that did not become a drag, place a tank or aim an order.
func (m *mouse) inspect(w *window, left commander.Button, onPanel bool) {
	if left.Pressed {
		m.pressedAt = m.at
		m.clicking = !onPanel
	}
	taken := w.controls != nil && w.controls.TakesClick()
	dragged := m.at.Minus(m.pressedAt).Length() > pick.Slack*w.density
	if taken || dragged {
		m.clicking = false
	}
	if left.Released && m.clicking {
		lens := w.camera.Lens()
		reach := pick.Reach(w.session.Status().Config.Setup.Rules.TankRadius, lens, w.density)
		w.session.Do(session.Inspect(lens.Unproject(m.at), reach))
		m.clicking = false
	}
}

func button(b ebiten.MouseButton) commander.Button {
	return commander.Button{
		Pressed:  inpututil.IsMouseButtonJustPressed(b),
		Released: inpututil.IsMouseButtonJustReleased(b),
	}
}
