package terrain

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// room is a box of free ground. A tank can drive straight between any two of its points.
type room struct {
	rules.Box
	corners []cornerID // all that lie on its edge, in ascending order: its own four, and its neighbours'
	region  Region
	piece   int32 // the cut that stands for it
}

type roomID int32

const noRoom roomID = -1

// cut is a piece of the arena, in a tree that begins with the whole. It is cut in two, or a room, or solid.
type cut struct {
	at     int32
	axis   axis
	halves int32  // the lower one, which the higher follows; 0 if it is not cut
	room   roomID // if it is not cut; noRoom if it is solid
}

// cutRooms reports false if there would be too many pieces.
func (m *Map) cutRooms() bool {
	berths := make([]rules.Box, len(m.solids))
	for i, wall := range m.solids {
		berths[i] = m.rules.Berth(wall)
	}
	m.cuts = []cut{{room: noRoom}}
	m.cutUp(0, m.rules.Arena(), berths)
	for m.withinLimit() {
		m.findCorners()
		if !m.halveBusyRooms() {
			return true
		}
	}
	return false
}

func (m *Map) withinLimit() bool { return len(m.cuts) < 2*maxPieces }

// cutUp cuts a piece along the edges of berths, until every part is free or solid. It reorders the berths.
func (m *Map) cutUp(piece int32, box rules.Box, berths []rules.Box) {
	berths = overlapping(box, berths)
	covers := func(berth rules.Box) bool { return berth.Contains(box.Min) && berth.Contains(box.Max) }
	if !m.withinLimit() || slices.ContainsFunc(berths, covers) {
		return
	}
	if len(berths) == 0 {
		m.cuts[piece].room = roomID(len(m.rooms))
		m.rooms = append(m.rooms, room{Box: box, piece: piece})
		return
	}
	axis := longerAxis(box)
	at, found := middleEdge(box, axis, berths)
	if !found {
		axis = axis.other()
		at, _ = middleEdge(box, axis, berths)
	}
	halves := m.halve(piece, axis, at)
	low, high := axis.halves(box, at)
	m.cutUp(halves, low, berths)
	m.cutUp(halves+1, high, berths)
}

// halve gives a piece two halves, which are solid for now, and returns the first.
func (m *Map) halve(piece int32, axis axis, at int32) int32 {
	halves := int32(len(m.cuts))
	m.cuts[piece] = cut{at: at, axis: axis, halves: halves}
	m.cuts = append(m.cuts, cut{room: noRoom}, cut{room: noRoom})
	return halves
}

// overlapping moves the berths that share some area with a box to the front, and returns those.
func overlapping(box rules.Box, berths []rules.Box) []rules.Box {
	count := 0
	for i, berth := range berths {
		if berth.Grown(-1).Meets(box) {
			berths[count], berths[i] = berths[i], berths[count]
			count++
		}
	}
	return berths[:count]
}

// middleEdge returns the edge of a berth that cuts a box most evenly, the lower one on a tie.
// Even cuts keep the tree shallow and the rooms squat.
func middleEdge(box rules.Box, axis axis, berths []rules.Box) (at int32, found bool) {
	least := int64(math.MaxInt64)
	for _, berth := range berths {
		for _, edge := range [...]int32{axis.of(berth.Min), axis.of(berth.Max)} {
			off := 2*int64(edge) - int64(axis.of(box.Min)) - int64(axis.of(box.Max))
			off = max(off, -off)
			if axis.divides(box, edge) && (off < least || off == least && edge < at) {
				at, least, found = edge, off, true
			}
		}
	}
	return at, found
}

// roomAt returns a room that has a point, or noRoom.
func (m *Map) roomAt(p rules.Point) roomID { return m.roomUnder(0, p) }

func (m *Map) roomUnder(piece int32, p rules.Point) roomID {
	c := &m.cuts[piece]
	for c.halves != 0 {
		next := c.halves
		if along := c.axis.of(p); along > c.at {
			next++
		} else if along == c.at { // on the cut, where either half may be solid
			if low := m.roomUnder(next, p); low != noRoom {
				return low
			}
			next++
		}
		c = &m.cuts[next]
	}
	return c.room
}
