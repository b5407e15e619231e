// Package formation turns one gesture into a place for each tank.
// formation.go lays out the places, in rows or ranks, as if the field were open. settle.go moves those that walls or
// the arena's edge are in the way of, and assign.go says which tank drives to which.
//
// Floats are safe here: only the resulting commands reach the battle and its replay.
package formation

import (
	"maps"
	"math"
	"slices"

	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// Ranks are a formation's places, from the front to the back.
type Ranks [][]rules.Point

// Row returns places from one point toward another, as many as fit, up to most.
func Row(r *rules.Rules, from, to rules.Point, most int) []rules.Point {
	gap := gapRadii * float64(r.TankRadius)
	line := vec(to).Minus(vec(from))
	places := make([]rules.Point, min(most, int(line.Length()/gap)+1))
	for i := range places {
		places[i] = point(vec(from).Plus(unit(line).Times(float64(i) * gap)))
	}
	return places
}

// Abreast returns n places, at least one, about a centre, side by side as a threat sees them.
// A large force forms several ranks.
func (g Ground) Abreast(n int, centre, threat rules.Point) Ranks {
	const singleRank = 12 // the most tanks that stand in one rank by choice; more form two, if there is room
	centre = g.nearestOpen(centre)
	span := g.arena.Min.To(g.arena.Max)
	room := int(float64(min(span.X, span.Y))/g.gap) + 1
	perRank := min(n, max(singleRank, (n+1)/2), room)
	ahead := unit(vec(threat).Minus(vec(centre)))
	sideways := flat.V(-ahead.Y, ahead.X)
	back := ahead.Times(-g.gap)
	wanted := g.block(n, perRank, vec(centre), sideways.Times(g.gap), back)
	return inRanks(g.settle(wanted, stroke{centre, centre}), back)
}

// Along returns n places, at least one, spread over a line.
// Those that don't fit form ranks on the side away from a threat.
func (g Ground) Along(n int, from, to, threat rules.Point) Ranks {
	line := vec(to).Minus(vec(from))
	perRank := min(n, int(line.Length()/g.gap)+1)
	centre := vec(from).Plus(line.Times(0.5))
	back := unit(flat.V(-line.Y, line.X)).Times(g.gap)
	if dot(back, vec(threat).Minus(centre)) > 0 {
		back = back.Times(-1)
	}
	step := line.Times(1 / float64(max(perRank-1, 1)))
	wanted := g.block(n, perRank, centre, step, back)
	return inRanks(g.settle(wanted, stroke{from, to}), back)
}

// block lays out n places, with the front rank about a centre. step leads from a place to its neighbour, and back from
// a rank to the next. Every other rank stands half a step aside, behind the gaps of the one before.
func (g Ground) block(n, perRank int, centre, step, back flat.Vec) []rules.Point {
	places := make([]flat.Vec, n)
	for i := range places {
		rank, column := i/perRank, i%perRank
		column += (perRank - min(perRank, n-rank*perRank)) / 2 // a short rank keeps to the middle
		aside := float64(column) - float64(perRank-1)/2 + float64(rank%2)/2
		places[i] = centre.Plus(step.Times(aside)).Plus(back.Times(float64(rank)))
	}
	return g.slide(places)
}

// slide moves a formation into the arena whole, unless it is too large for that.
func (g Ground) slide(places []flat.Vec) []rules.Point {
	var shift flat.Vec
	for _, place := range places {
		moved := point(place.Plus(shift))
		shift = shift.Plus(vec(g.arena.Nearest(moved.Vector())).Minus(vec(moved)))
	}
	slid := make([]rules.Point, len(places))
	for i, place := range places {
		slid[i] = point(place.Plus(shift))
	}
	return slid
}

// inRanks groups places by how far back they stand. back leads from a rank to the next.
func inRanks(places []rules.Point, back flat.Vec) Ranks {
	first := vec(places[0])
	byDepth := map[int][]rules.Point{}
	for _, place := range places {
		depth := int(math.Round(dot(vec(place).Minus(first), back) / dot(back, back)))
		byDepth[depth] = append(byDepth[depth], place)
	}
	var ranks Ranks
	for _, depth := range slices.Sorted(maps.Keys(byDepth)) {
		ranks = append(ranks, byDepth[depth])
	}
	return ranks
}

// Centre returns the mean of some points, of which there is at least one.
func Centre(points []rules.Point) rules.Point {
	var sum flat.Vec
	for _, p := range points {
		sum = sum.Plus(vec(p))
	}
	return point(sum.Times(1 / float64(len(points))))
}

func vec(p rules.Point) flat.Vec { return flat.V(float64(p.X), float64(p.Y)) }

func point(v flat.Vec) rules.Point {
	return rules.Point{X: int32(math.Round(v.X)), Y: int32(math.Round(v.Y))}
}

func dot(v, w flat.Vec) float64 { return v.X*w.X + v.Y*w.Y }

// unit returns the vector of length 1 in the direction of v. For a zero v it points to the right.
func unit(v flat.Vec) flat.Vec { return flat.Heading(v.Angle()) }
