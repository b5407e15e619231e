package formation

import (
	"slices"

	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// The distance between neighbours, in tank radii. The usual one lets a second rank fire between the tanks of the first.
// The tight one is for ground that has no room for that.
const gapRadii, tightGapRadii = 3.5, 2.25

// Ground is where formations stand.
type Ground struct {
	walls         *terrain.Map
	region        terrain.Region // the part that the tanks can reach
	arena         rules.Box
	gap, tightGap float64
}

// On returns the ground on which some tanks, at least one, can form up when they are sent to a point.
// If walls keep them apart from each other, it is the ground of those that can get there, or else the first one's.
func On(r *rules.Rules, walls *terrain.Map, tanks []rules.Point, goal rules.Point) Ground {
	region := walls.Region(goal)
	if !slices.ContainsFunc(tanks, func(tank rules.Point) bool { return walls.Region(tank) == region }) {
		region = walls.Region(tanks[0])
	}
	radius := float64(r.TankRadius)
	return Ground{
		walls: walls, region: region, arena: r.Arena(),
		gap: gapRadii * radius, tightGap: tightGapRadii * radius,
	}
}

// open reports whether the tanks can stand at a point.
func (g Ground) open(p rules.Point) bool { return g.walls.Region(p) == g.region }

// nearestOpen returns a point if it is open, and otherwise the nearest one that is.
func (g Ground) nearestOpen(p rules.Point) rules.Point {
	if g.open(p) {
		return p
	}
	return g.walls.Nearest(g.region, p)
}

// sees reports whether a tank could drive straight from one point to another.
func (g Ground) sees(from, to rules.Point) bool { return g.walls.Clear(from, to) }

// stroke is what the player drew. Of a click, both ends are the same.
type stroke struct{ from, to rules.Point }

// nearest returns the point of the stroke that is nearest to another.
func (s stroke) nearest(p rules.Point) rules.Point {
	if s.from == s.to {
		return s.from
	}
	line := vec(s.to).Minus(vec(s.from))
	share := flat.Progress(0, dot(line, line), dot(line, vec(p).Minus(vec(s.from))))
	return point(vec(s.from).Plus(line.Times(share)))
}
