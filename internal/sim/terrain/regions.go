package terrain

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// Region names all the ground to which a tank can drive from some place.
type Region int32

// NoRegion is where a tank can't stand: in a wall, or outside the arena.
const NoRegion Region = 0

func (m *Map) findRegions() {
	m.regions = []rules.Box{NoRegion: rules.NoBox}
	for id := range m.rooms {
		if m.rooms[id].region == NoRegion {
			m.regions = append(m.regions, m.spread(roomID(id), Region(len(m.regions))))
		}
	}
}

// spread gives a region to all the rooms that can be reached from one, and returns the box round them.
func (m *Map) spread(first roomID, region Region) rules.Box {
	bounds := rules.NoBox
	m.rooms[first].region = region
	for found := []roomID{first}; len(found) > 0; found = found[1:] {
		room := &m.rooms[found[0]]
		bounds = bounds.Union(room.Box)
		for _, id := range room.corners {
			for _, next := range m.corners[id].inRooms() {
				if m.rooms[next].region == NoRegion {
					m.rooms[next].region = region
					found = append(found, next)
				}
			}
		}
	}
	return bounds
}

// Region returns the region that has a point.
func (m *Map) Region(p rules.Point) Region {
	if id := m.roomAt(p); id != noRoom && m.rooms[id].Contains(p) {
		return m.rooms[id].region
	}
	return NoRegion
}

// RegionsIn returns the regions that have a point in a box, in ascending order.
func (m *Map) RegionsIn(box rules.Box) (regions []Region) {
	for i := range m.rooms {
		if m.rooms[i].Meets(box) {
			regions = append(regions, m.rooms[i].region)
		}
	}
	slices.Sort(regions)
	return slices.Compact(regions)
}

// Nearest returns the place of a region that is nearest to a point: on a tie the one with the least x, and then y.
// For NoRegion it returns the point.
func (m *Map) Nearest(region Region, to rules.Point) rules.Point {
	search := nearestSearch{Map: m, region: region, to: to, best: to, least: math.MaxInt64}
	search.under(0, m.regions[region])
	return search.best
}

type nearestSearch struct {
	*Map
	region   Region
	to, best rules.Point
	least    int64 // the squared distance to best
}

// under searches a piece, of which only the part in a box can belong to the region.
func (s *nearestSearch) under(piece int32, box rules.Box) {
	if box.Empty() || s.to.To(box.Nearest(s.to.Vector())).Square() > s.least {
		return
	}
	c := &s.cuts[piece]
	if c.halves == 0 {
		if c.room != noRoom && s.rooms[c.room].region == s.region {
			s.offer(s.rooms[c.room].Nearest(s.to.Vector()))
		}
		return
	}
	low, high := c.axis.halves(box, c.at)
	switch {
	case c.at >= c.axis.of(box.Max):
		s.under(c.halves, box)
	case c.at <= c.axis.of(box.Min):
		s.under(c.halves+1, box)
	case c.axis.of(s.to) <= c.at:
		s.under(c.halves, low)
		s.under(c.halves+1, high)
	default:
		s.under(c.halves+1, high)
		s.under(c.halves, low)
	}
}

func (s *nearestSearch) offer(place rules.Point) {
	if square := s.to.To(place).Square(); square < s.least || square == s.least && xAxis.inOrder(place, s.best) < 0 {
		s.best, s.least = place, square
	}
}
