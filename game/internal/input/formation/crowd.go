package formation

import "metalrain/internal/sim/rules"

// crowd is places that keep a gap from each other.
type crowd struct {
	places []rules.Point
	gap    int32
	byCell grid[[]rules.Point] // a cell is two gaps wide, so all that is near a point lies in four of them
}

func newCrowd(gap float64, size int) crowd {
	return crowd{places: make([]rules.Point, 0, size), gap: int32(gap)}
}

func (c *crowd) add(place rules.Point) {
	c.places = append(c.places, place)
	home := c.byCell.at(cellOf(place, 2*c.gap))
	*home = append(*home, place)
}

// hasRoom reports whether a point keeps the gap from every place.
func (c *crowd) hasRoom(at rules.Point) bool {
	first := cellOf(rules.Point{X: at.X - c.gap, Y: at.Y - c.gap}, 2*c.gap)
	for _, way := range [...]cell{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		for _, place := range *c.byCell.at(cell{first.column + way.column, first.row + way.row}) {
			if at.To(place).Square() < int64(c.gap)*int64(c.gap) {
				return false
			}
		}
	}
	return true
}
