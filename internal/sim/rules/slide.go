package rules

import "slices"

// Berths are the berths of the walls near a tank.
type Berths []Box

// WallSight is the distance, on both axes, within which a berth is near a tank. It takes in both sides of an alley
// that is too narrow for two.
func (r *Rules) WallSight() int64 { return 2 * r.TankRadius }

// bar reports whether a step would enter a berth.
func (walls Berths) bar(from Point, step Vector) bool {
	if len(walls) == 0 {
		return false
	}
	way := NewLine(from, from.Vector().Plus(step))
	return slices.ContainsFunc(walls, way.Enters)
}

// slide returns where a step ends that may run into a wall. If it does, the tank goes along one axis as far as it can
// and then along the other, in whichever order ends nearer to where it meant to go.
func (walls Berths) slide(from, to Point, m *Motion) Point {
	if !walls.bar(from, from.To(to)) {
		return to
	}
	if !m.Errand.stands() {
		// It doesn't slide past its goal, which may be the mouth of a door with no room to spare.
		to = Point{notPast(from.X, to.X, m.Goal.X), notPast(from.Y, to.Y, m.Goal.Y)}
	}
	xFirst := walls.alongY(walls.alongX(from, to.X), to.Y)
	yFirst := walls.alongX(walls.alongY(from, to.Y), to.X)
	if yFirst.To(to).Square() < xFirst.To(to).Square() {
		return yFirst
	}
	return xFirst
}

// notPast returns to, or limit if that lies between from and to.
func notPast(from, to, limit int32) int32 {
	if min(from, to) < limit && limit < max(from, to) {
		return limit
	}
	return to
}

func (walls Berths) alongX(from Point, x int32) Point {
	for _, b := range walls {
		if b.Min.Y < from.Y && from.Y < b.Max.Y {
			x = stopShort(from.X, x, b.Min.X, b.Max.X)
		}
	}
	return Point{x, from.Y}
}

func (walls Berths) alongY(from Point, y int32) Point {
	for _, b := range walls {
		if b.Min.X < from.X && from.X < b.Max.X {
			y = stopShort(from.Y, y, b.Min.Y, b.Max.Y)
		}
	}
	return Point{from.X, y}
}

// stopShort returns how far a move along one axis gets before it would come between low and high.
func stopShort(from, to, low, high int32) int32 {
	if from <= low {
		return min(to, low)
	}
	return max(to, high)
}
