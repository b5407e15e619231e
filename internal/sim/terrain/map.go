// Package terrain answers the battle's questions about walls: what they hide, what they stop, and the way round them.
// Walls never change, so a Map is made once, and any number of goroutines may ask it at once.
//
// A tank is taken for a point, and each wall for its berth, which is the wall grown by a tank's radius. Then:
//
//   - walls.go has a tree of the walls, for all that goes in a straight line: sight, bullets and routes.
//     grid.go is a short cut for driving tanks.
//   - rooms.go cuts the free ground into boxes, and corners.go joins those at their corners. Unlike the squares of a
//     grid, rooms miss no door however narrow, and their number grows with the walls and not with the ground.
//   - field.go is a flow field over the corners, and flood.go computes one.
//   - route.go finds the way to a point, by fields that are kept and shared. chase.go finds the way to an army.
//
// Only integers decide, and no answer depends on what was asked before.
package terrain

import (
	"fmt"

	"metalrain/internal/sim/rules"
)

// Map is a battle's walls, and the ground between them.
type Map struct {
	rules  *rules.Rules
	solids []rules.Box // the walls, welded
	boxes  []wallBox
	grid   grid

	cuts     []cut
	rooms    []room
	corners  []corner
	cornerAt map[rules.Point]cornerID
	regions  []rules.Box // the box round each

	atlas atlas
}

// maxPieces bounds the rooms and the solid pieces between them, and so the time and memory of a Map.
// Walls that don't cross make about ten each.
const maxPieces = 250_000

// ErrTooManyPieces is why New refuses some walls.
var ErrTooManyPieces = fmt.Errorf(
	"the walls cross or run beside each other so often that they cut the ground into more than %d pieces", maxPieces)

// New returns the Map of a battle's walls.
func New(r *rules.Rules) (*Map, error) {
	solids := weld(r.Walls)
	m := &Map{rules: r, solids: solids, boxes: plantWalls(solids)}
	if !m.cutRooms() {
		return nil, ErrTooManyPieces
	}
	m.findRegions()
	m.grid = m.newGrid()
	return m, nil
}
