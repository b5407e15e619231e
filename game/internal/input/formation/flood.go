package formation

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// spot is a point that a flood has reached, and the point on or beside the stroke from which it came.
type spot struct{ at, anchor rules.Point }

// flood spreads over open ground, nearest first, and takes a place wherever the crowd leaves room for one.
type flood struct {
	ground  Ground
	step    int32 // half the gap, which is too short to jump over a wall and its berth
	reached grid[bool]
	crowd   crowd
	wanted  int
}

func newFlood(g Ground, gap float64, wanted int) *flood {
	return &flood{
		ground: g,
		step:   int32(math.Ceil(gap / 2)),
		crowd:  newCrowd(gap, wanted),
		wanted: wanted,
	}
}

func (f *flood) done() bool { return len(f.crowd.places) == f.wanted }

// spread goes on from some spots until it has all its places, or the ground that it is allowed runs out.
// It returns the spots at which it stopped because they are not allowed.
func (f *flood) spread(from []spot, allowed func(anchor, at rules.Point) bool) (border []spot) {
	for queue := slices.Clone(from); len(queue) > 0 && !f.done(); queue = queue[1:] {
		here := queue[0]
		if !allowed(here.anchor, here.at) {
			border = append(border, here)
			continue
		}
		if f.crowd.hasRoom(here.at) {
			f.crowd.add(here.at)
		}
		for _, way := range [...]rules.Point{{Y: f.step}, {Y: -f.step}, {X: -f.step}, {X: f.step}} {
			next := rules.Point{X: here.at.X + way.X, Y: here.at.Y + way.Y}
			if reached := f.reached.at(cellOf(next, f.step)); !*reached && f.ground.open(next) {
				*reached = true
				queue = append(queue, spot{at: next, anchor: here.anchor})
			}
		}
	}
	return border
}
