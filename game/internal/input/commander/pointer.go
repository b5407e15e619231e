package commander

import (
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/pick"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Pointer is the mouse in one frame.
type Pointer struct {
	At          flat.Vec // in pixels
	Lens        camera.Lens
	Density     float64
	OnPanel     bool         // a gesture can end there, but not begin
	OnMinimap   *rules.Point // the point of the field that it stands for, or nil if it is elsewhere
	Shift, Ctrl bool
	Left, Right Button
}

// Button says what a mouse button did. In a slow frame it can do both.
type Button struct{ Pressed, Released bool }

// drag is a button being held.
type drag struct {
	held  bool
	from  rules.Point // where it went down
	enemy rules.ID    // the one that it went down on, or 0. A fast one has driven on by the time that it comes up.
}

// aim is where a gesture sends the selection: to a point, along a line, or at an enemy.
type aim struct {
	from  rules.Point
	to    *rules.Point // the other end of a line, or nil
	enemy rules.ID     // or 0
}

// aimOf returns what a button would aim at if it came up now.
func (c *Controls) aimOf(d drag) aim {
	if c.dragged(d) {
		return aim{from: d.from, to: new(c.cursor())}
	}
	return aim{from: d.from, enemy: d.enemy}
}

func (c *Controls) beginDrag() drag {
	d := drag{held: true, from: c.cursor()}
	if tank := c.tankUnderPointer(); tank != nil && tank.Army != session.Player {
		d.enemy = tank.ID
	}
	return d
}

func (c *Controls) cursor() rules.Point { return c.pointer.Lens.Unproject(c.pointer.At) }

// dragged reports whether a button is held, and the pointer has moved too far since for it to be a click.
func (c *Controls) dragged(d drag) bool {
	moved := c.pointer.Lens.Project(d.from).Minus(c.pointer.At).Length()
	return d.held && moved > pick.Slack*c.pointer.Density
}

// tankUnderPointer returns nil if there is none.
func (c *Controls) tankUnderPointer() *battle.TankView {
	return pick.At(c.session.View(), c.cursor(), pick.Reach(c.rules.TankRadius, c.pointer.Lens, c.pointer.Density))
}
