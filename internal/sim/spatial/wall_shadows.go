package spatial

import "metalrain/internal/sim/rules"

// Walls cast shadows as friends do. Without that, a tank with no limit to its range would test every enemy in a town.

// shadeBehindWall closes the horizon behind the wall that has just hidden an enemy. Enemies are met nearest first, and
// a shadow counts only beyond the farthest thing that has cast one. So only a part of the wall that is nearer than
// this enemy casts it.
func (s *Scanner) shadeBehindWall(enemy rules.Point) {
	wall := s.screens.walls[s.screens.last]
	nearer := boxAround(s.eye.Vector(), s.eye.Vector(), s.eye.To(enemy).Length()*7/10)
	if !nearer.Meets(wall) || wall.Contains(s.eye) {
		return
	}
	part := rules.Box{Min: nearer.Nearest(wall.Min.Vector()), Max: nearer.Nearest(wall.Max.Vector())}
	var low, high points
	low.set(0, part.Min)
	high.set(0, part.Max)
	survey(&low, &high, s.eye, &s.outlook)
	s.horizon.shadeForGood(s.outlook.from[0], s.outlook.to[0], float32(farthestSquare(s.eye, part))*(1+roundingMargin))
}

func farthestSquare(from rules.Point, box rules.Box) int64 {
	low, high := from.To(box.Min), from.To(box.Max)
	return rules.Vector{X: max(-low.X, high.X), Y: max(-low.Y, high.Y)}.Square()
}

// closeWalledSlits leaves of the open slits what no wall closes within the last ring. That pays only on a long walk.
func (s *Scanner) closeWalledSlits(outer, farthest float32) {
	x, w := s.index, &s.walk
	if x.terrain == nil || farthest <= float32(gridRadii*x.rules.TankRadius) {
		return
	}
	w.narrowed = w.narrowed[:0]
	for i := range w.open {
		s.keepUnwalled(w.open[i].arc, outer)
	}
	w.open, w.narrowed = w.narrowed, w.open
}

// narrowestHalf is the width below which a slit is not halved to see whether walls close a part of it.
const narrowestHalf = quarterTurn / 16

// keepUnwalled adds the parts of an arc that are not behind a wall to the narrowed slits.
func (s *Scanner) keepUnwalled(open arc, outer float32) {
	w := &s.walk
	if s.isWalled(open, outer) {
		return
	}
	first := len(w.narrowed)
	if half := open.width / 2; half >= narrowestHalf {
		s.keepUnwalled(arc{open.from, half}, outer)
		s.keepUnwalled(arc{open.from + bearing(half), open.width - half}, outer)
		if parts := w.narrowed[first:]; len(parts) != 2 || parts[0].width+parts[1].width < open.width {
			return
		}
	}
	w.narrowed = appendSlit(w.narrowed[:first], open.from, open.width) // all of it is open
}

func (s *Scanner) isWalled(open arc, outer float32) bool {
	// Its two edges are followed a little short of the ring and a little wide, for rounding.
	length, wide := outer*(1-4*roundingMargin)-4, outer*roundingMargin+2
	end := func(d direction, leftward float32) rules.Vector {
		way := rules.Vector{X: int64(d.x*length - d.y*leftward), Y: int64(d.y*length + d.x*leftward)}
		return s.eye.Vector().Plus(way)
	}
	return s.index.terrain.Spans(s.eye, end(directionOf(open.from), -wide), end(directionOf(open.to()), wide))
}
