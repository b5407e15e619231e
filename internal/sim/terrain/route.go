package terrain

import "metalrain/internal/sim/rules"

// Every tank of a formation has a goal of its own, and a field for each would take far too long.
// They share in two ways.
//
// A field leads to a source in the goal's room, which is the same for all goals close by. A tank leaves the field when
// the way to its own goal is clear, which it is at the latest in that room.
//
// On a large Map that field also stops short, after a few corners, and names one of them as its hub. A tank that it has
// not reached heads for the hub, by a field that goes several times as far, and so on. The hub is the corner with the
// least hash, so fields that begin near each other mostly agree on it.
const (
	sourceRadii = 12 // the side of a square whose goals share a source, in tank radii
	firstReach  = 32 // corners
	reachGrowth = 6
	hubShare    = 2 // the hub is among the nearer half of a field's corners, so that it is not far out of the way
)

// Route returns where a tank heads next on its way to a goal, or as near to that as it can come.
// heading is where it has been heading.
func (m *Map) Route(from, heading, goal rules.Point) rules.Waypoint {
	in := m.roomAt(from)
	if in == noRoom || m.Clear(from, goal) { // a slit with no width at all is no room, but a tank can be pushed into it
		return straight(from, goal)
	}
	if region := m.rooms[in].region; m.Region(goal) != region {
		goal = m.Nearest(region, goal)
		if m.Clear(from, goal) {
			return straight(from, goal)
		}
	}
	return m.nextCorner(in, from, heading, goal)
}

func straight(from, to rules.Point) rules.Waypoint {
	return rules.Waypoint{At: to, Last: true, Length: from.To(to).Length()}
}

// nextCorner needs a goal in the region of the room.
func (m *Map) nextCorner(in roomID, from, heading, goal rules.Point) rules.Waypoint {
	page := page{source: m.sourceFor(goal), reach: m.reachFor(firstReach)}
	for {
		f := m.fieldOf(page)
		if next, found := m.follow(f, in, from, heading); found || f.corners == nil {
			next.Last = false // it is at most a source
			next.Length += page.source.To(goal).Length()
			return next
		}
		page.source, page.reach = f.hub, m.reachFor(page.reach*reachGrowth)
	}
}

// reachFor lets a field go all the way if that is not much farther. Each hub is a small detour, so fewer are better.
func (m *Map) reachFor(least int) int {
	if len(m.corners) <= least*reachGrowth {
		return len(m.corners)
	}
	return least
}

// sourceFor returns the point of a goal's room that is nearest to the middle of the goal's square.
func (m *Map) sourceFor(goal rules.Point) rules.Point {
	side := sourceRadii * m.rules.TankRadius
	middle := func(at int32) int64 { return int64(at) - (int64(at)+rules.FieldLimit)%side + side/2 }
	return m.rooms[m.roomAt(goal)].Nearest(rules.Vector{X: middle(goal.X), Y: middle(goal.Y)})
}

// hubOf returns the hub among the corners that a flood has settled.
func (f *flood) hubOf() rules.Point {
	hash := func(id cornerID) uint64 { return rules.Hash(int64(id)) }
	hub := f.settled[0]
	for _, id := range f.settled[:len(f.settled)/hubShare] {
		if hash(id) < hash(hub) {
			hub = id
		}
	}
	return f.corners[hub].at
}

// Distance returns about how far a tank has to drive from one place to another, and false if it can't.
func (m *Map) Distance(from, to rules.Point) (length int64, possible bool) {
	if region := m.Region(from); region == NoRegion || region != m.Region(to) {
		return 0, false
	}
	for next := (rules.Waypoint{At: from}); !next.Last; from = next.At {
		next = m.Route(from, from, to)
		length += from.To(next.At).Length()
	}
	return length, true
}
