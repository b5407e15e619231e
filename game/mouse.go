package game

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"metalrain/game/internal/commander"
	"metalrain/game/internal/flat"
)

// zoomStep is the magnification for one notch of the wheel.
const zoomStep = 1.25

// mouse steers the camera, presses buttons and, for a commander, gives orders.
type mouse struct {
	at       flat.Vec
	dragging bool
}

func (m *mouse) read(w *window, elapsed time.Duration) {
	x, y := ebiten.CursorPosition()
	cursor := flat.V(float64(x), float64(y))
	if _, notches := ebiten.Wheel(); notches != 0 {
		w.camera.Zoom(math.Pow(zoomStep, notches), cursor)
	}
	if m.dragging && cursor != m.at {
		w.camera.Pan(cursor.Minus(m.at))
	}
	left := button(ebiten.MouseButtonLeft)
	key, onPanel := w.hud.At(cursor)
	if left.Pressed {
		w.press(key)
	}
	m.at = cursor
	m.dragging = ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle) ||
		w.controls == nil && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && (m.dragging || left.Pressed && !onPanel)
	if w.controls != nil {
		w.controls.Point(commander.Pointer{
			At: cursor, Lens: w.camera.Lens(), Density: w.density, OnPanel: onPanel,
			Shift: shifted(), Left: left, Right: button(ebiten.MouseButtonRight),
		}, elapsed)
	}
}

func button(b ebiten.MouseButton) commander.Button {
	return commander.Button{Pressed: inpututil.IsMouseButtonJustPressed(b), Released: inpututil.IsMouseButtonJustReleased(b)}
}
