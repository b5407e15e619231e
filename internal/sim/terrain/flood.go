package terrain

import "metalrain/internal/sim/rules"

// flood computes a field outward from its sources, shortest routes first. It is the Lazy Theta* of Nash, Koenig and
// Tovey: a corner takes over the end of its neighbour's leg on trust, and only when its turn comes is that checked.
type flood struct {
	*Map
	legs    []leg      // by corner
	states  []progress // by corner
	reached []cornerID // those whose legs are not noLeg
	settled []cornerID // in the order of their lengths
	queue   queue
}

type progress uint8

const (
	trusted progress = iota // its leg may run through a wall
	checked                 // it doesn't, but a shorter one may yet be found
	settled
)

func (m *Map) newFlood() *flood {
	f := &flood{Map: m, legs: make([]leg, len(m.corners)), states: make([]progress, len(m.corners))}
	for id := range f.legs {
		f.legs[id] = noLeg
	}
	return f
}

// reset takes no longer than the last flood took, however large the Map.
func (f *flood) reset() {
	for _, id := range f.reached {
		f.legs[id], f.states[id] = noLeg, trusted
	}
	f.reached, f.settled, f.queue = f.reached[:0], f.settled[:0], f.queue[:0]
}

// seed gives a corner a source that lies in one of its rooms.
func (f *flood) seed(id cornerID, source rules.Point) {
	f.offer(id, newLeg(f.corners[id].at, source, 0), checked)
}

func (f *flood) offer(id cornerID, l leg, state progress) {
	if l.length >= f.legs[id].length {
		return
	}
	if !f.legs[id].exists() {
		f.reached = append(f.reached, id)
	}
	f.legs[id], f.states[id] = l, state
	f.queue.push(entry{l.length, id})
}

// run settles corners until it has so many, and reports whether it has stopped short of any that it could reach.
func (f *flood) run(most int) (stoppedShort bool) {
	for len(f.queue) > 0 {
		if len(f.settled) == most {
			return true
		}
		next := f.queue.pop()
		id := next.corner
		switch {
		case f.states[id] == settled || next.length != f.legs[id].length: // it has been queued again since
		case f.states[id] == checked || f.Clear(f.corners[id].at, f.legs[id].to):
			f.settle(id)
		default:
			f.mend(id)
		}
	}
	return false
}

// settle makes a corner's leg final, and offers its end to the other corners of its rooms.
func (f *flood) settle(id cornerID) {
	f.states[id] = settled
	f.settled = append(f.settled, id)
	own := f.legs[id]
	for _, in := range f.corners[id].inRooms() {
		room := &f.rooms[in]
		state := trusted
		if room.Contains(own.to) {
			state = checked
		}
		for _, other := range room.corners {
			if at := f.corners[other].at; f.states[other] != settled && own.shortens(at, f.legs[other]) {
				f.offer(other, newLeg(at, own.to, own.beyond), state)
			}
		}
	}
}

// mend replaces a leg that runs through a wall by the best that the settled corners round it suggest.
func (f *flood) mend(id cornerID) {
	c := choice{Map: f.Map, from: f.corners[id].at, best: noLeg, hidden: [4]rules.Point{f.legs[id].to}, misses: 1}
	for _, in := range f.corners[id].inRooms() {
		for _, other := range f.rooms[in].corners {
			if f.states[other] == settled {
				c.consider(f.corners[other].at, f.legs[other])
			}
		}
	}
	f.legs[id] = c.best
	f.settle(id)
}
