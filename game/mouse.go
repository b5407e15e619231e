package game

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/flat"
)

// zoomStep is the magnification for one notch of the wheel.
const zoomStep = 1.25

// mouse steers the camera.
type mouse struct {
	last     flat.Vec
	dragging bool
}

func (m *mouse) read(w *window) {
	x, y := ebiten.CursorPosition()
	cursor := flat.V(float64(x), float64(y))
	if _, notches := ebiten.Wheel(); notches != 0 {
		w.camera.Zoom(math.Pow(zoomStep, notches), cursor)
	}
	if m.dragging && cursor != m.last {
		w.camera.Pan(cursor.Minus(m.last))
	}
	m.last = cursor
	m.dragging = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
}
