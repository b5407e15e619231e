package formation

import "metalrain/internal/sim/rules"

// cell is a square of a grid.
type cell struct{ column, row int32 }

func cellOf(p rules.Point, width int32) cell { return cell{floorDiv(p.X, width), floorDiv(p.Y, width)} }

// floorDiv rounds down, where / would round toward 0 and so make the cells on the axes twice as wide.
func floorDiv(a, b int32) int32 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// A block of a grid is blockSide cells wide.
const (
	blockBits = 4
	blockSide = 1 << blockBits
)

// grid has a value for every cell of an endless plane. It keeps them in blocks, and remembers the last block that it
// was asked about. Most questions are about neighbours, so that saves most of the time that a map of cells would take.
type grid[T any] struct {
	blocks  map[cell]*[blockSide][blockSide]T
	last    *[blockSide][blockSide]T
	lastKey cell
}

func (g *grid[T]) at(c cell) *T {
	if key := (cell{c.column >> blockBits, c.row >> blockBits}); g.last == nil || key != g.lastKey {
		g.turnTo(key)
	}
	return &g.last[c.column&(blockSide-1)][c.row&(blockSide-1)]
}

func (g *grid[T]) turnTo(key cell) {
	if g.blocks == nil {
		g.blocks = map[cell]*[blockSide][blockSide]T{}
	}
	g.last, g.lastKey = g.blocks[key], key
	if g.last == nil {
		g.last = new([blockSide][blockSide]T)
		g.blocks[key] = g.last
	}
}
