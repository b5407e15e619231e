package scene

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Extent returns the part of the field that a battle is about: the commanders' arena, or else the armies and the walls
// near them. A wall may be far away or miles long, and to take all of it in would turn the armies into specks.
func Extent(setup *battle.Setup) rules.Box {
	extent := setup.Bounds()
	if setup.Rules.Commander != nil {
		return extent
	}
	span := extent.Min.To(extent.Max)
	near := extent.Grown(int32(max(span.X/2, span.Y/2, 20*setup.Rules.TankRadius)))
	for _, wall := range setup.Rules.Walls {
		if wall.Meets(near) {
			extent = extent.Union(clipped(wall, near))
		}
	}
	return extent
}

// clipped returns the part of a box that lies in another. If they don't meet, it is flat and lies on the other's edge.
func clipped(box, in rules.Box) rules.Box {
	return rules.Box{Min: in.Nearest(box.Min.Vector()), Max: in.Nearest(box.Max.Vector())}
}
