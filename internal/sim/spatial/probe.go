package spatial

import (
	"math"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial/grid"
)

// Probe is one goroutine's working memory for the short questions: neighbours, lines of fire and bullets.
// Nothing in it carries over from one question to the next.
type Probe struct {
	index *Index
	catch grid.Catch

	around, jostled []rules.ID
	near            []rules.Body
	berths          rules.Berths
	stretches       []stretch

	_ [128]byte // keeps two goroutines' probes off each other's cache lines
}

// NewProbe returns a Probe for this index.
func (x *Index) NewProbe() *Probe {
	if !x.mobile {
		return &Probe{index: x}
	}
	const room = 64 // for all but freak questions, so that a tick doesn't allocate
	return &Probe{
		index:     x,
		catch:     grid.NewCatch(),
		around:    make([]rules.ID, 0, room),
		jostled:   make([]rules.ID, 0, room),
		near:      make([]rules.Body, 0, room),
		berths:    make(rules.Berths, 0, room),
		stretches: make([]stretch, 0, room),
	}
}

// gridRadii is the longest line of fire, stretch of a flight or way to an enemy that is looked up in the grids, in tank
// radii. A box costs them its area, so longer ones go to the tree. Any value gives the same answers.
const gridRadii = 64

// disc returns the window on all within a distance of a point, the point too, and perhaps on some just outside.
func disc(centre rules.Point, reach int64) grid.Window {
	return grid.Window{Eye: centre, Inner: -1, Outer: float32(reach*reach) * (1 + roundingMargin)}
}

// boxAround returns the box of all within a distance of the straight way between two places, as far as the field goes.
func boxAround(from, to rules.Vector, reach int64) rules.Box {
	return rules.Box{
		Min: rules.Point{X: ontoField(min(from.X, to.X) - reach), Y: ontoField(min(from.Y, to.Y) - reach)},
		Max: rules.Point{X: ontoField(max(from.X, to.X) + reach), Y: ontoField(max(from.Y, to.Y) + reach)},
	}
}

// alongLine returns the window on all within a distance of the line through a point, as far as a way leads from it
// forward or back.
func alongLine(from rules.Point, way rules.Vector, within int64) grid.Window {
	wayX, wayY := float32(way.X), float32(way.Y)
	length := float32(math.Sqrt(float64(wayX*wayX + wayY*wayY)))
	reach := (length + float32(within)) * (1 + roundingMargin)
	limit := (float32(within) + reach*roundingMargin) * length
	return grid.Window{
		Eye:   from,
		Inner: -1,
		Outer: reach * reach,
		Edges: [2]grid.Edge{{X: -wayY, Y: wayX, Limit: limit}, {X: wayY, Y: -wayX, Limit: limit}},
	}
}

// anyBlocks reports whether any of the tanks just caught stands in a line of fire.
func (p *Probe) anyBlocks(from rules.Point, way rules.Vector) bool {
	if p.catch.Len() == 0 {
		return false
	}
	ray := p.index.rules.Ray(way)
	for i := range p.catch.Len() {
		if ray.BlockedBy(from.To(p.catch.At(i))) {
			return true
		}
	}
	return false
}
