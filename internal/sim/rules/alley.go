package rules

import (
	"cmp"
	"slices"
)

// In an alley tanks can't get past each other. One that was pushed off its place could never get back to it, and one
// that looks for room would find none. So there nobody keeps a place, and the file just shuffles up.

// isInAlley reports whether a tank has a wall on either side, with no room to let another by.
func (r *Rules) isInAlley(self *Body, walls Berths) bool {
	return len(walls) > 1 &&
		(walls.hem(self.At, Vector{X: r.WallSight()}) || walls.hem(self.At, Vector{Y: r.WallSight()}))
}

// hem reports whether both a way and its opposite are barred.
func (walls Berths) hem(at Point, way Vector) bool {
	return walls.bar(at, way) && walls.bar(at, Vector{}.Minus(way))
}

// shuffleUp lets a tank take its shove, and hold wherever that ends.
func (r *Rules) shuffleUp(self *Body, m *Motion, shove Vector, walls Berths) Point {
	m.Errand, m.Leash, m.Late = Holding, 0, 0
	if r.endOf(self.At, m, shove, walls) == self.At {
		shove = shove.left() // two that stand abreast shove each other only into the walls
	}
	m.Goal = r.move(self, m, shove, walls)
	return m.Goal
}

// stopInAlley parks a tank that has come up behind the crowd round its destination. If it pressed on as it does in the
// open, it would push the whole file along.
func (r *Rules) stopInAlley(self *Body, m *Motion, near []Body, walls Berths) {
	if !m.Errand.Obeys() || !r.isInAlley(self, walls) {
		return
	}
	ahead, camp := r.heading(self), cmp.Or(m.Camp, r.campAt(m.Goal))
	camps := func(other Body) bool {
		return other.errand == Holding && other.camp == camp && r.tooShort(self.At.To(other.goal).Minus(ahead))
	}
	if slices.ContainsFunc(near, camps) {
		r.park(self, m)
		r.reviewParking(self, m, near)
	}
}
