package spatial

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// Surveyor finds free ground for a batch of new tanks. The index has none of them until the whole batch joins, so the
// Surveyor remembers the ground that it has given out.
type Surveyor struct {
	index *Index
	plots [2][]rules.Vector // by army
	reach int64             // no tank farther from a summons can overlap one of its plots

	claims map[rules.Point][]rules.Point // by the square, twice reach wide, that they lie in
	near   []rules.Point
}

// NewSurveyor returns a Surveyor for this index.
func (x *Index) NewSurveyor() *Surveyor {
	return &Surveyor{
		index:  x,
		plots:  [2][]rules.Vector{x.rules.Plots(rules.Red), x.rules.Plots(rules.Green)},
		reach:  x.rules.PlotReach() + 2*x.rules.TankRadius,
		claims: map[rules.Point][]rules.Point{},
	}
}

// Reset begins a batch.
func (s *Surveyor) Reset() { clear(s.claims) }

// Claim keeps the ground under a tank at this point for the rest of the batch.
func (s *Surveyor) Claim(at rules.Point) {
	square := s.squareOf(at)
	s.claims[square] = append(s.claims[square], at)
}

func (s *Surveyor) squareOf(at rules.Point) rules.Point {
	width := int32(2 * s.reach)
	return rules.Point{X: (at.X + rules.FieldLimit) / width, Y: (at.Y + rules.FieldLimit) / width}
}

// Find appends and claims up to so many of an army's plots round a point: the first that overlap nobody, and to which
// a tank could drive straight from there.
func (s *Surveyor) Find(found []rules.Point, from rules.Point, army rules.Army, count int) []rules.Point {
	s.listNear(from)
	for _, way := range s.plots[army] {
		if count == 0 {
			break
		}
		at := rules.Point{X: from.X + int32(way.X), Y: from.Y + int32(way.Y)}
		if slices.ContainsFunc(s.near, func(other rules.Point) bool { return s.index.rules.Overlap(at, other) }) {
			continue
		}
		if _, open := s.index.driveStraight(from, way); open {
			found = append(found, at)
			s.near = append(s.near, at)
			s.Claim(at)
			count--
		}
	}
	return found
}

// listNear lists the tanks and the claims that may overlap a plot round a point.
func (s *Surveyor) listNear(from rules.Point) {
	x := s.index
	s.near = s.near[:0]
	square := around(from, s.reach)
	x.descend(root, 0, &square, func(leaf int32, tanks lanes) bool {
		for ; tanks != 0; tanks = tanks.rest() {
			s.near = append(s.near, x.places[leaf].at(tanks.first()))
		}
		return true
	})
	low, high := s.squareOf(square.bounds.Min), s.squareOf(square.bounds.Max)
	for column := low.X; column <= high.X; column++ {
		for row := low.Y; row <= high.Y; row++ {
			s.near = append(s.near, s.claims[rules.Point{X: column, Y: row}]...)
		}
	}
}
