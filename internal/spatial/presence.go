package spatial

import (
	"math/bits"

	"metalrain/internal/rules"
)

// presence is a coarse map of where each army has tanks, drawn on every beat. Where tanks move, every bullet
// is traced again on every beat, and a glance at the map settles the many that are over open ground.
type presence struct {
	bounds rules.Box
	shift  int // a cell is 2^shift wide
	rows   int
	cells  []uint8 // a bit for each army
}

const (
	cellsPerSlot = 4
	// mostGlanced is how many cells are worth looking at before the tree is quicker.
	mostGlanced = 12
)

func (x *Index) drawPresence() {
	p, top := &x.presence, &x.nodes[root]
	if p.bounds = enclose(&top.low, &top.high, top.living); p.bounds.Empty() {
		return
	}
	size := p.bounds.Min.To(p.bounds.Max)
	cells := func() int64 { return (size.X>>p.shift + 1) * (size.Y>>p.shift + 1) }
	for p.shift = bits.Len64(uint64(x.rules.TankRadius)); cells() > cellsPerSlot*int64(x.Slots()); {
		p.shift++
	}
	p.rows, p.cells = int(size.Y>>p.shift+1), filled(p.cells, int(cells()), 0)

	for leaf, living := range x.living {
		army := rules.Red
		if leaf >= x.redLeaves {
			army = rules.Green
		}
		for ; living != 0; living = living.rest() {
			column, row := p.cell(x.places[leaf].at(living.first()))
			p.cells[column*p.rows+row] |= 1 << army
		}
	}
}

func (p *presence) cell(at rules.Point) (column, row int) {
	return int(at.X-p.bounds.Min.X) >> (p.shift & 63), int(at.Y-p.bounds.Min.Y) >> (p.shift & 63)
}

// clear reports whether an army surely has no tank within a radius of a segment.
func (p *presence) clear(army rules.Army, from, to rules.Vector, radius int64) bool {
	if p.bounds.Empty() {
		return true
	}
	left, bottom := p.cell(p.bounds.Nearest(rules.Vector{X: min(from.X, to.X) - radius, Y: min(from.Y, to.Y) - radius}))
	right, top := p.cell(p.bounds.Nearest(rules.Vector{X: max(from.X, to.X) + radius, Y: max(from.Y, to.Y) + radius}))
	if (right-left+1)*(top-bottom+1) > mostGlanced {
		return false
	}
	var present uint8
	for column := left; column <= right; column++ {
		for _, armies := range p.cells[column*p.rows+bottom : column*p.rows+top+1] {
			present |= armies
		}
	}
	return present>>army&1 == 0
}
