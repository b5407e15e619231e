package terrain

import "metalrain/internal/sim/rules"

// berthGrid answers the commonest question without the tree: every driving tank asks on every beat which walls are near
// it. Each square of a grid over the walls lists those that are near any of its points.
type berthGrid struct {
	bounds  rules.Box // no berth is near any point outside it
	shift   int       // a square's side is 2^shift
	columns int64
	squares []square
}

type square struct {
	walls [3]uint16 // places in rules.Rules.Walls
	count uint16    // more than fit if it is crowded, and the tree must be asked
}

const squaresPerWall = 64

func (m *Map) newBerthGrid() berthGrid {
	g := berthGrid{bounds: rules.NoBox}
	if len(m.boxes) == 0 {
		return g
	}
	g.bounds = m.boxes[0].Grown(m.nearness())
	size := g.bounds.Min.To(g.bounds.Max)
	for (size.X>>g.shift+1)*(size.Y>>g.shift+1) > squaresPerWall*int64(len(m.rules.Walls)) {
		g.shift++
	}
	g.columns = size.X>>g.shift + 1
	g.squares = make([]square, g.columns*(size.Y>>g.shift+1))
	for i := range g.squares {
		g.squares[i] = m.squareOver(g.boxOf(int64(i)))
	}
	return g
}

// nearness is how far from a wall a tank is near it.
func (m *Map) nearness() int32 { return m.rules.BerthMargin() + int32(m.rules.WallSight()) }

func (g *berthGrid) boxOf(square int64) rules.Box {
	low := g.bounds.Min.Vector().Plus(rules.Vector{X: square % g.columns << g.shift, Y: square / g.columns << g.shift})
	high := low.Plus(rules.Vector{X: 1 << g.shift, Y: 1 << g.shift})
	return rules.Box{Min: g.bounds.Nearest(low), Max: g.bounds.Nearest(high)}
}

func (m *Map) squareOver(box rules.Box) (s square) {
	for wall := range m.walls(box.Grown(m.nearness()).Meets) {
		if s.count++; int(s.count) > len(s.walls) {
			break
		}
		s.walls[s.count-1] = uint16(wall.wall)
	}
	return s
}

// AppendBerths appends the berths within the rules' WallSight of a point.
func (m *Map) AppendBerths(berths []rules.Box, at rules.Point) []rules.Box {
	g := &m.berths
	if !g.bounds.Contains(at) {
		return berths
	}
	offset := g.bounds.Min.To(at)
	s := &g.squares[offset.Y>>g.shift*g.columns+offset.X>>g.shift]
	around := rules.Box{Min: at, Max: at}.Grown(m.nearness())
	if int(s.count) > len(s.walls) {
		for wall := range m.walls(around.Meets) {
			berths = append(berths, m.rules.Berth(wall.Box))
		}
		return berths
	}
	for _, i := range s.walls[:s.count] {
		if wall := m.rules.Walls[i]; around.Meets(wall) {
			berths = append(berths, m.rules.Berth(wall))
		}
	}
	return berths
}
