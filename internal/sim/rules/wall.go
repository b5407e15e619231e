package rules

import "slices"

// MaxWalls is the most walls that a battle may have.
const MaxWalls = 10_000

// Berth returns the box round a wall that no tank's centre enters, though it may stand on the edge.
// It is a thousandth short of a radius wider on every side, so that a door exactly one tank wide leaves a way through.
func (r *Rules) Berth(wall Box) Box { return wall.Grown(r.BerthMargin()) }

// BerthMargin returns how much wider than its wall a Berth is on every side.
func (r *Rules) BerthMargin() int32 { return int32(r.TankRadius - 1) }

// InWall reports whether a tank at this point would stand in a wall. It looks at every wall, so whoever asks about
// many points is better served by package terrain.
func (r *Rules) InWall(at Point) bool {
	return slices.ContainsFunc(r.Walls, func(wall Box) bool { return r.Berth(wall).Encloses(at) })
}

// SightMargin is how much wider a wall is to a line of fire than to a bullet, whose course is rounded.
// Without it a tank could fire for ever at a target that it just sees, and hit the corner every time.
const SightMargin = 2
