package terrain

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// grid answers the two commonest questions several times faster than the tree: which walls are near a tank, and whether
// its way is clear. Each square of a grid over the walls lists those that come near it. Where walls lie so thick that a
// list is too short for them, the tree is asked after all.
type grid struct {
	bounds  rules.Box // no wall is near any point outside it
	shift   int       // a square's side is 2^shift
	columns int64
	squares []square
}

type square struct {
	walls [7]uint16 // places in Map.solids
	count uint16    // one more than fit, if it is crowded
}

// These only tune the grid. Any values give the same answers.
const (
	squaresPerWall = 64
	longestWalk    = 32 // squares
)

func (m *Map) newGrid() grid {
	g := grid{bounds: rules.NoBox}
	if len(m.boxes) == 0 {
		return g
	}
	g.bounds = m.boxes[0].Grown(m.nearness())
	size := g.bounds.Min.To(g.bounds.Max)
	for (size.X>>g.shift+1)*(size.Y>>g.shift+1) > squaresPerWall*int64(len(m.solids)) {
		g.shift++
	}
	g.columns = size.X>>g.shift + 1
	g.squares = make([]square, g.columns*(size.Y>>g.shift+1))
	// Half a side more lets Clear look at points that are a whole side apart, and miss nothing between them.
	// Each of its steps is rounded.
	margin := max(m.nearness(), m.rules.BerthMargin()+1<<g.shift/2+longestWalk+2)
	for i := range g.squares {
		g.squares[i] = m.squareOver(g.boxOf(int64(i)).Grown(margin))
	}
	return g
}

// nearness is how far from a wall a tank is near it.
func (m *Map) nearness() int32 { return m.rules.BerthMargin() + int32(m.rules.WallSight()) }

func (g *grid) boxOf(square int64) rules.Box {
	low := g.bounds.Min.Vector().Plus(rules.Vector{X: square % g.columns << g.shift, Y: square / g.columns << g.shift})
	high := low.Plus(rules.Vector{X: 1 << g.shift, Y: 1 << g.shift})
	return rules.Box{Min: g.bounds.Nearest(low), Max: g.bounds.Nearest(high)}
}

func (m *Map) squareOver(box rules.Box) (s square) {
	for wall := range m.walls(box.Meets) {
		if s.count++; s.crowded() {
			break
		}
		s.walls[s.count-1] = uint16(wall.wall)
	}
	return s
}

func (s *square) crowded() bool { return int(s.count) > len(s.walls) }

// nearest returns the square that has a place, or that is nearest to it.
func (g *grid) nearest(place rules.Vector) *square {
	offset := g.bounds.Min.To(g.bounds.Nearest(place))
	return &g.squares[offset.Y>>g.shift*g.columns+offset.X>>g.shift]
}

// AppendBerths appends the berths within the rules' WallSight of a point.
func (m *Map) AppendBerths(berths []rules.Box, at rules.Point) []rules.Box {
	if !m.grid.bounds.Contains(at) {
		return berths
	}
	s, around := m.grid.nearest(at.Vector()), rules.Box{Min: at, Max: at}.Grown(m.nearness())
	if s.crowded() {
		for wall := range m.walls(around.Meets) {
			berths = append(berths, m.rules.Berth(wall.Box))
		}
		return berths
	}
	for _, i := range s.walls[:s.count] {
		if wall := m.solids[i]; around.Meets(wall) {
			berths = append(berths, m.rules.Berth(wall))
		}
	}
	return berths
}

// Clear reports whether a tank can drive straight from one place to another.
func (m *Map) Clear(from, to rules.Point) bool {
	way, whole := rules.NewLine(from, to.Vector()), from.To(to)
	steps := max(whole.X, -whole.X, whole.Y, -whole.Y)>>m.grid.shift + 1
	if steps > longestWalk || len(m.grid.squares) == 0 {
		return m.clearOfTree(&way)
	}
	bars := func(wall uint16) bool { return way.Enters(m.rules.Berth(m.solids[wall])) }
	step := rules.Vector{X: whole.X / steps, Y: whole.Y / steps}
	place := from.Vector().Plus(rules.Vector{X: step.X / 2, Y: step.Y / 2})
	for range steps {
		s := m.grid.nearest(place)
		place = place.Plus(step)
		if s.crowded() {
			return m.clearOfTree(&way)
		}
		if slices.ContainsFunc(s.walls[:s.count], bars) {
			return false
		}
	}
	return true
}
