package terrain

import (
	"cmp"
	"iter"
	"slices"

	"metalrain/internal/sim/rules"
)

// wallBox is a wall, or the box round several. The tree is a list in which each box comes right before those inside
// it, so a search needs no stack: it goes on to the next box, or skips all that are inside this one.
type wallBox struct {
	rules.Box
	skip int32 // the first box that is not inside this one
	wall int32 // its place in Map.solids, or several
}

const several = -1

func plantWalls(walls []rules.Box) []wallBox {
	leaves := make([]wallBox, len(walls))
	for i, wall := range walls {
		leaves[i] = wallBox{Box: wall, wall: int32(i)}
	}
	return appendTree(make([]wallBox, 0, 2*len(walls)), leaves)
}

// appendTree halves the walls along the longer side of the box round them, again and again.
func appendTree(tree, leaves []wallBox) []wallBox {
	if len(leaves) == 0 {
		return tree
	}
	top := wallBox{Box: rules.NoBox, skip: int32(len(tree) + 2*len(leaves) - 1), wall: several}
	for _, leaf := range leaves {
		top.Box = top.Union(leaf.Box)
	}
	if len(leaves) == 1 {
		top.wall = leaves[0].wall
		return append(tree, top)
	}
	axis := longerAxis(top.Box)
	middle := func(b wallBox) int32 { return axis.of(b.Min) + axis.of(b.Max) }
	slices.SortFunc(leaves, func(a, b wallBox) int { return cmp.Compare(middle(a), middle(b)) })
	half := len(leaves) / 2
	return appendTree(appendTree(append(tree, top), leaves[:half]), leaves[half:])
}

// walls yields the walls that pass a test. Any box round a wall that passes must pass too.
func (m *Map) walls(passes func(rules.Box) bool) iter.Seq[*wallBox] {
	return func(yield func(*wallBox) bool) {
		for next := 0; next < len(m.boxes); {
			box := &m.boxes[next]
			next++
			if !passes(box.Box) {
				next = int(box.skip)
			} else if box.wall != several && !yield(box) {
				return
			}
		}
	}
}

// Screen returns a wall in a line of fire, as wide as it is to that line.
func (m *Map) Screen(from, to rules.Point) (screen rules.Box, found bool) {
	line := rules.NewLine(from, to.Vector())
	for wall := range m.walls(func(b rules.Box) bool { return line.Touches(b.Grown(rules.SightMargin)) }) {
		return wall.Grown(rules.SightMargin), true
	}
	return screen, false
}

// Hides reports whether a wall is in a line of fire.
func (m *Map) Hides(from, to rules.Point) bool {
	_, found := m.Screen(from, to)
	return found
}

// Spans reports whether one wall is in both of two lines of fire, and so in all between them.
func (m *Map) Spans(from rules.Point, right, left rules.Vector) bool {
	one, other := rules.NewLine(from, right), rules.NewLine(from, left)
	for range m.walls(func(b rules.Box) bool { return one.Touches(b) && other.Touches(b) }) {
		return true
	}
	return false
}

// Shorten ends a bullet's life with the tick in which it comes to a wall.
func (m *Map) Shorten(course *rules.Course, substeps int64) {
	whole := course.Life
	flight := rules.NewLine(course.From, course.At(int64(whole)*substeps))
	sooner := func(b rules.Box) bool { return flight.Touches(b) && flight.TicksTo(b, whole) < course.Life }
	for wall := range m.walls(sooner) {
		course.Life = flight.TicksTo(wall.Box, whole)
	}
}

// Stops reports whether a bullet meets a wall between two places.
func (m *Map) Stops(from rules.Point, to rules.Vector) bool {
	flight := rules.NewLine(from, to)
	for range m.walls(flight.Touches) {
		return true
	}
	return false
}

// clearOfTree reports whether a line enters no berth.
func (m *Map) clearOfTree(way *rules.Line) bool {
	for range m.walls(func(b rules.Box) bool { return way.Enters(m.rules.Berth(b)) }) {
		return false
	}
	return true
}

// WallAt returns the first wall in which a tank at this point would stand.
func (m *Map) WallAt(at rules.Point) (index int, inside bool) {
	encloses := func(b rules.Box) bool { return m.rules.Berth(b).Encloses(at) }
	for range m.walls(encloses) {
		return slices.IndexFunc(m.rules.Walls, encloses), true
	}
	return 0, false
}
