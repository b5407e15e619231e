package terrain

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// leg is the first straight part of a route.
type leg struct {
	to     rules.Point
	beyond int64 // the length of the rest, which is 0 for the last leg
	length int64 // of the whole route
}

// noLeg is for a place from which no route is known.
var noLeg = leg{length: math.MaxInt64}

func (l leg) exists() bool { return l.length != noLeg.length }

func newLeg(from, to rules.Point, beyond int64) leg {
	return leg{to, beyond, beyond + from.To(to).Length()}
}

// shortens reports whether heading from a place for the end of this leg is shorter than a known leg from there.
// It compares squares, since most offers are turned down and a root is dear.
func (l leg) shortens(from rules.Point, known leg) bool {
	const beyondAnyLeg = 3 * rules.FieldLimit
	room := min(known.length-l.beyond, beyondAnyLeg)
	return room > 0 && from.To(l.to).Square() < room*room
}

// field is a flow field: for each corner, the first leg of the way to the nearest of its sources.
// A leg may cross any number of rooms, at any angle, so a route is as taut as a string.
type field struct {
	legs []leg
	// A field that has stopped short lists the corners that it has, in ascending order, with a leg for each.
	// Any other has a leg for every corner of the Map.
	corners []cornerID
	hub     rules.Point // of one that has stopped short; see route.go
}

func (f *field) legOf(id cornerID) leg {
	if f.corners == nil {
		return f.legs[id]
	}
	if i, found := slices.BinarySearch(f.corners, id); found {
		return f.legs[i]
	}
	return noLeg
}

// choice finds the best leg from a place, among those that some corners suggest.
type choice struct {
	*Map
	from rules.Point
	best leg

	// Neighbouring corners mostly lead to the same few places, so those found to be behind a wall are remembered.
	hidden [4]rules.Point
	misses int
}

// consider takes the suggestion of a corner to which the way is clear: straight to where its own leg ends or,
// failing that, to the corner.
func (c *choice) consider(corner rules.Point, onward leg) {
	if !onward.exists() || onward.to == c.from || !onward.shortens(c.from, c.best) {
		return
	}
	if corner == c.from || c.isClear(onward.to) {
		c.best = newLeg(c.from, onward.to, onward.beyond)
	} else if roundabout := newLeg(c.from, corner, onward.length); roundabout.length < c.best.length {
		c.best = roundabout
	}
}

func (c *choice) isClear(to rules.Point) bool {
	if slices.Contains(c.hidden[:min(c.misses, len(c.hidden))], to) {
		return false
	}
	if c.Clear(c.from, to) {
		return true
	}
	c.hidden[c.misses%len(c.hidden)] = to
	c.misses++
	return false
}

// follow returns the waypoint that a field gives a tank in a room. The corner that the tank has been heading for is
// considered too. Then its way never grows longer as it drives, and two rooms can't send it back and forth.
func (m *Map) follow(f *field, in roomID, from, heading rules.Point) (next rules.Waypoint, found bool) {
	c := choice{Map: m, from: from, best: noLeg}
	for _, id := range m.rooms[in].corners {
		c.consider(m.corners[id].at, f.legOf(id))
	}
	if id, found := m.cornerAt[heading]; found && f.legOf(id).exists() {
		kept := newLeg(from, heading, f.legOf(id).length)
		if kept.length < c.best.length && heading != from && c.isClear(heading) {
			c.best = kept
		}
	}
	next = rules.Waypoint{At: c.best.to, Last: c.best.beyond == 0, Length: c.best.length}
	if id, found := m.cornerAt[next.At]; found {
		next.Left = from.To(next.At).Cross(next.At.To(f.legOf(id).to)) > 0
	}
	return next, c.best.exists()
}
