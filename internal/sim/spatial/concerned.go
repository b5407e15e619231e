package spatial

import (
	"sync/atomic"

	"metalrain/internal/sim/rules"
)

// A death matters to two groups: the enemies that hunt the tank, and the friends whose last scan failed
// because it was in the way. The index keeps track of both, so that nobody has to poll.

// hunters is a linked list, for each tank, of those that target it.
// Its order depends on the goroutines' timing, so nothing else may.
type hunters struct {
	first []int32 // a Slot, swapped atomically
	next  []Slot
	// previous is kept only where tanks move, since only there does a tank give up a living target.
	previous []Slot
}

// Lock is Hunt, and returns how a shot at the target will end. Tracing now, straight after the scan,
// finds that part of the tree in the cache.
func (x *Index) Lock(hunter Seeker, target Slot) Strike {
	x.Hunt(hunter.Slot, target)
	if x.mobile {
		return Untraced
	}
	course := x.rules.Shot(hunter.Kind, x.Position(hunter.Slot), x.Position(target), 0)
	strike := Untraced
	x.Shoot(&strike, &course, hunter.Kind, hunter.Army.Enemy(), target)
	return strike
}

// Hunt notes that a tank has taken a target, which it keeps until one of them is destroyed, it is Released, or the
// index regroups. Different hunters may call it at once.
func (x *Index) Hunt(hunter, target Slot) {
	h := &x.hunters
	if x.mobile {
		h.previous[hunter] = NoSlot
	}
	next := Slot(atomic.SwapInt32(&h.first[target], int32(hunter)))
	h.next[hunter] = next
	if x.mobile && next != NoSlot {
		h.previous[next] = hunter
	}
}

// Release notes that a tank has given up a living target. Only one may call it at a time.
func (x *Index) Release(hunter, target Slot) {
	h := &x.hunters
	previous, next := h.previous[hunter], h.next[hunter]
	if previous == NoSlot {
		h.first[target] = int32(next)
	} else {
		h.next[previous] = next
	}
	if next != NoSlot {
		h.previous[next] = previous
	}
}

// setWatch says within what distance the death of a friend concerns a tank. Different tanks may call it at once.
func (x *Index) setWatch(tank Slot, reach int32) {
	x.watch[tank.leaf()][tank.lane()] = reach
	if reach == 0 {
		return
	}
	up := x.up[tank.leaf()]
	for raise(&x.nodes[up.node()].watch[up.lane()], reach) && up.node() != root {
		up = x.nodes[up.node()].up
	}
}

// raise sets *value to at least floor, and reports whether it had to.
func raise(value *int32, floor int32) bool {
	for {
		old := atomic.LoadInt32(value)
		if old >= floor {
			return false
		}
		if atomic.CompareAndSwapInt32(value, old, floor) {
			return true
		}
	}
}

// Concerned names the living tanks that must look again now that a tank has been removed.
func (x *Index) Concerned(dead Slot, army rules.Army, tell func(Slot)) {
	for hunter := Slot(x.hunters.first[dead]); hunter != NoSlot; hunter = x.hunters.next[hunter] {
		if x.Alive(hunter) {
			tell(hunter)
		}
	}
	if !x.mobile { // where tanks move, nobody sleeps
		x.watchers(root, 1<<army.Enemy(), x.Position(dead), tell)
	}
}

func (x *Index) watchers(from branch, skip lanes, of rules.Point, tell func(Slot)) {
	if from.isLeaf() {
		leaf := from.leaf()
		for in := x.living[leaf]; in != 0; in = in.rest() {
			lane := in.first()
			if reach := int64(x.watch[leaf][lane]); of.To(x.places[leaf].at(lane)).Square() < reach*reach {
				tell(slotAt(leaf, lane))
			}
		}
		return
	}
	n := &x.nodes[from]
	var o outlook
	survey(&n.low, &n.high, of, &o)
	for in := n.living &^ skip; in != 0; in = in.rest() {
		if reach := float32(n.watch[in.first()]); o.square[in.first()] < reach*reach {
			x.watchers(n.child[in.first()], 0, of, tell)
		}
	}
}
