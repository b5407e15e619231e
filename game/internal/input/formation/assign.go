package formation

import (
	"cmp"
	"math"
	"slices"

	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// mostUntangled is the largest group whose paths are all compared with each other, which costs the square of its size.
const mostUntangled = 64

// Fill returns a goal for each tank of some groups, which fill the ranks from the front in their order.
// There must be as many tanks as places.
func (ranks Ranks) Fill(groups [][]rules.Point) [][]rules.Point {
	tanks := slices.Concat(groups...)
	places := slices.Concat(ranks...)
	// Where two groups share a rank, each takes the part of it that lies before its tanks.
	borders := bordersOf(groups)
	start := 0
	for _, rank := range ranks {
		end := start + len(rank)
		if slices.ContainsFunc(borders, func(border int) bool { return start < border && border < end }) {
			copy(places[start:end], assign(tanks[start:end], rank))
		}
		start = end
	}
	goals := make([][]rules.Point, len(groups))
	for i, group := range groups {
		goals[i] = assign(group, places[:len(group)])
		places = places[len(group):]
	}
	return goals
}

// bordersOf returns how many tanks there are up to the end of each group.
func bordersOf(groups [][]rules.Point) []int {
	var borders []int
	tanks := 0
	for _, group := range groups {
		tanks += len(group)
		borders = append(borders, tanks)
	}
	return borders
}

// assign returns the places in the order of the tanks that should take them. Left stays left and front stays front,
// as seen along the march, so that nobody has to drive through the group. In a small group no two paths cross.
func assign(tanks, places []rules.Point) []rules.Point {
	march := unit(vec(Centre(places)).Minus(vec(Centre(tanks))))
	placeOrder := inColumns(places, march)
	goals := make([]rules.Point, len(tanks))
	for i, tank := range inColumns(tanks, march) {
		goals[tank.index] = places[placeOrder[i].index]
	}
	if len(tanks) <= mostUntangled {
		untangle(tanks, goals)
	}
	return goals
}

// bearing is where one of a list of points lies, as seen along a march.
type bearing struct {
	index        int
	aside, ahead float64
}

// inColumns cuts a crowd into columns of equal numbers, and lists it column by column, each from the back to the front.
func inColumns(points []rules.Point, march flat.Vec) []bearing {
	sideways := flat.V(-march.Y, march.X)
	crowd := make([]bearing, len(points))
	for i, p := range points {
		crowd[i] = bearing{index: i, aside: dot(vec(p), sideways), ahead: dot(vec(p), march)}
	}
	slices.SortFunc(crowd, func(a, b bearing) int { return cmp.Compare(a.aside, b.aside) })
	for column := range slices.Chunk(crowd, int(math.Sqrt(float64(len(crowd))))) {
		slices.SortFunc(column, func(a, b bearing) int { return cmp.Compare(a.ahead, b.ahead) })
	}
	return crowd
}

// untangle swaps the goals of tanks whose paths cross. Each swap shortens the sum of the paths, so this must end.
func untangle(tanks, goals []rules.Point) {
	for tangled := true; tangled; {
		tangled = false
		for i := range tanks {
			for j := range i {
				if pathsCross(tanks[i], goals[i], tanks[j], goals[j]) {
					goals[i], goals[j] = goals[j], goals[i]
					tangled = true
				}
			}
		}
	}
}

// pathsCross reports whether the path from a to b crosses that from p to q.
func pathsCross(a, b, p, q rules.Point) bool { return separates(a, b, p, q) && separates(p, q, a, b) }

// separates reports whether the line through a and b has p on one side and q on the other.
func separates(a, b, p, q rules.Point) bool {
	line := a.To(b)
	sideOfP := cmp.Compare(line.Cross(a.To(p)), 0)
	sideOfQ := cmp.Compare(line.Cross(a.To(q)), 0)
	return sideOfP*sideOfQ < 0
}
