package rules

import "slices"

// MaxWalls is the most walls that a battle may have.
const MaxWalls = 10_000

// Berth returns the box round a wall that no tank's centre enters, though it may stand on the edge.
// It is a thousandth short of a radius wider on every side, so that a door exactly one tank wide leaves a way through.
func (r *Rules) Berth(wall Box) Box {
	margin := int32(r.TankRadius - 1)
	return Box{Point{wall.Min.X - margin, wall.Min.Y - margin}, Point{wall.Max.X + margin, wall.Max.Y + margin}}
}

// Encloses reports whether p is in the box and not on its edge.
func (b Box) Encloses(p Point) bool {
	return b.Min.X < p.X && p.X < b.Max.X && b.Min.Y < p.Y && p.Y < b.Max.Y
}

// InWall reports whether a tank at this point would stand in a wall. It looks at every wall, so whoever asks about
// many points is better served by package terrain.
func (r *Rules) InWall(at Point) bool {
	return slices.ContainsFunc(r.Walls, func(wall Box) bool { return r.Berth(wall).Encloses(at) })
}
