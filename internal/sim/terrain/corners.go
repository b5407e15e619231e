package terrain

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
)

// corner is a corner of some room. Routes turn only there. Two rooms that touch always share one.
type corner struct {
	at    rules.Point
	rooms [4]roomID
	count uint8 // of rooms
}

// cornerID is a place in Map.corners, which are in ascending order of x and then of y.
type cornerID int32

func (c *corner) inRooms() []roomID { return c.rooms[:c.count] }

// inOrder compares two points by one axis, and then by the other.
func (a axis) inOrder(p, q rules.Point) int {
	return cmp.Compare(int64(a.of(p))<<32+int64(a.other().of(p)), int64(a.of(q))<<32+int64(a.other().of(q)))
}

// findCorners lists the corners, and gives each room those on its edge. In a list that is sorted by x and then y, the
// corners on an upright side lie in one run, and those on a level side do in a list that is sorted the other way.
func (m *Map) findCorners() {
	var points []rules.Point
	for _, room := range m.rooms {
		low, high := room.Min, room.Max
		points = append(points, low, high, rules.Point{X: low.X, Y: high.Y}, rules.Point{X: high.X, Y: low.Y})
	}
	slices.SortFunc(points, xAxis.inOrder)
	points = slices.Compact(points)

	m.corners = make([]corner, len(points))
	m.cornerAt = make(map[rules.Point]cornerID, len(points))
	byX := make([]cornerID, len(points))
	for i, at := range points {
		m.corners[i].at, m.cornerAt[at], byX[i] = at, cornerID(i), cornerID(i)
	}
	byY := slices.Clone(byX)
	slices.SortFunc(byY, func(a, b cornerID) int { return yAxis.inOrder(points[a], points[b]) })

	run := func(sorted []cornerID, by axis, from, to rules.Point) []cornerID {
		order := func(id cornerID, p rules.Point) int { return by.inOrder(points[id], p) }
		first, _ := slices.BinarySearchFunc(sorted, from, order)
		last, _ := slices.BinarySearchFunc(sorted, to, order)
		return sorted[first : last+1]
	}
	for id := range m.rooms {
		low, high := m.rooms[id].Min, m.rooms[id].Max
		lowRight, highLeft := rules.Point{X: high.X, Y: low.Y}, rules.Point{X: low.X, Y: high.Y}
		m.giveCorners(roomID(id), slices.Concat(
			run(byX, xAxis, low, highLeft), run(byX, xAxis, lowRight, high),
			run(byY, yAxis, low, lowRight), run(byY, yAxis, highLeft, high)))
	}
}

func (m *Map) giveCorners(id roomID, corners []cornerID) {
	slices.Sort(corners)
	m.rooms[id].corners = slices.Compact(corners)
	for _, onEdge := range m.rooms[id].corners {
		c := &m.corners[onEdge]
		c.rooms[c.count] = id
		c.count++
	}
}

// mostCorners bounds a room's corners, since a flood's work in a room grows with their square.
const mostCorners = 24

// halveBusyRooms cuts up the rooms that have too many corners, and reports whether there were any.
func (m *Map) halveBusyRooms() bool {
	before := len(m.rooms)
	for id := roomID(0); int(id) < len(m.rooms); id++ { // also those that are added meanwhile
		for len(m.rooms[id].corners) > mostCorners {
			m.halveRoom(id)
		}
	}
	return len(m.rooms) > before
}

// halveRoom cuts a room at the middle one of the corners along its busier sides.
func (m *Map) halveRoom(id roomID) {
	whole := m.rooms[id]
	var inside [2][]int32
	for _, onEdge := range whole.corners {
		for axis := xAxis; axis <= yAxis; axis++ {
			if at := axis.of(m.corners[onEdge].at); axis.divides(whole.Box, at) {
				inside[axis] = append(inside[axis], at)
			}
		}
	}
	axis := xAxis
	if len(inside[yAxis]) > len(inside[xAxis]) {
		axis = yAxis
	}
	slices.Sort(inside[axis])
	at := inside[axis][len(inside[axis])/2]

	halves := m.halve(whole.piece, axis, at)
	half := func(box rules.Box, piece int32, id roomID) room {
		m.cuts[piece].room = id
		outside := func(c cornerID) bool { return !box.Contains(m.corners[c].at) }
		return room{Box: box, piece: piece, corners: slices.DeleteFunc(slices.Clone(whole.corners), outside)}
	}
	low, high := axis.halves(whole.Box, at)
	m.rooms[id] = half(low, halves, id)
	m.rooms = append(m.rooms, half(high, halves+1, roomID(len(m.rooms))))
}
