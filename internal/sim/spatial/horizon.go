package spatial

import (
	"math"
	"slices"
)

// bearing is a direction, counterclockwise from east, with 2³² to the turn so that it wraps by itself.
// It is measured along a diamond, not a circle, which keeps the order and needs no arctangent.
type bearing uint32

// bearingMargin is several times what float32 rounding can do to a bearing.
const bearingMargin = 2048

func bearingOf(x, y float32) bearing {
	rise := bearing(int32(y / (abs(x) + abs(y)) * (1 << 30)))
	west := bearing(int32(math.Float32bits(x)) >> 31)
	return (rise ^ west) - west + west<<31 // half a turn minus rise in the west, without a branch
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// The horizon has 2^detail sectors.
const (
	coarsest = 9
	finest   = 18
)

// horizon records in which directions a tank's friends block its fire: a bit per sector, set while it is open.
// A sector closes only when one friend's shadow covers all of it.
type horizon struct {
	open   []uint64
	detail int
	// depth is the squared distance of the farthest friend that has closed a sector.
	// Nearer enemies may be in front of it.
	depth float32
	// wallDepth is the same for walls. It is kept apart since no wall ever goes, so no sleeping tank watches that far.
	wallDepth float32
}

func (h *horizon) reset(detail int) {
	words := 1 << detail / 64
	h.open = slices.Grow(h.open[:0], words)[:words]
	h.detail = detail
	h.depth, h.wallDepth = 0, 0
	for i := range h.open {
		h.open[i] = math.MaxUint64
	}
}

// sector counts on past a full turn, so that an arc's last sector never comes before its first.
func (h *horizon) sector(at int64) int64 { return at >> ((32 - h.detail) & 63) }

func (h *horizon) word(number int64) *uint64 { return &h.open[number&int64(len(h.open)-1)] }

// shade closes what lies behind a friend at this squared distance, between two bearings less than half a turn apart.
func (h *horizon) shade(from, to bearing, square float32) {
	if h.close(int64(from), int64(from)+int64(int32(to-from))) && square > h.depth {
		h.depth = square
	}
}

// shadeForGood is shade for a wall.
func (h *horizon) shadeForGood(from, to bearing, square float32) {
	if h.close(int64(from), int64(from)+int64(int32(to-from))) {
		h.wallDepth = max(h.wallDepth, square)
	}
}

// beyond returns the squared distance beyond which all that lies in a closed sector is blocked.
func (h *horizon) beyond() float32 { return max(h.depth, h.wallDepth) }

// close closes the sectors that lie wholly inside an arc, and reports whether any was open.
func (h *horizon) close(from, to int64) bool {
	first, last := h.sector(from+bearingMargin)+1, h.sector(to-bearingMargin)-1
	if first > last {
		return false
	}
	mask, wasOpen := uint64(math.MaxUint64)<<(first&63), uint64(0)
	for w := first >> 6; w < last>>6; w++ {
		wasOpen |= *h.word(w) & mask
		*h.word(w) &^= mask
		mask = math.MaxUint64
	}
	mask &= math.MaxUint64 >> (63 - last&63)
	wasOpen |= *h.word(last >> 6) & mask
	*h.word(last >> 6) &^= mask
	return wasOpen != 0
}

// closeAllBut closes every direction outside an arc.
func (h *horizon) closeAllBut(from, to bearing) {
	start, end := widen(from, to)
	h.close(end, start+1<<32)
}

// widen returns an arc with room for rounding at both ends.
func widen(from, to bearing) (start, end int64) {
	start = int64(from) - bearingMargin
	return start, start + int64(to-from+2*bearingMargin)
}

// hides reports whether all that lies within an arc, and no nearer than this squared distance, is blocked.
func (h *horizon) hides(from, to bearing, square float32) bool {
	if square <= h.depth || square <= h.wallDepth {
		return false
	}
	start, end := widen(from, to)
	first, last := h.sector(start), h.sector(end)
	mask := uint64(math.MaxUint64) << (first & 63)
	for w := first >> 6; w < last>>6; w++ {
		if *h.word(w)&mask != 0 {
			return false
		}
		mask = math.MaxUint64
	}
	return *h.word(last >> 6)&mask&(math.MaxUint64>>(63-last&63)) == 0
}

// shows returns the lanes, each a single point, that the horizon does not hide.
// A closed sector lies inside a shadow by more than the rounding, so the points need no margin.
func (h *horizon) shows(o *outlook) lanes {
	open := h.open
	shift := (32 - h.detail) & 31
	depth := int64(math.Float32bits(h.beyond()))
	var shown uint64
	for lane := width - 1; lane >= 0; lane-- {
		sector := o.from[lane] >> shift
		inFront := uint64(int64(math.Float32bits(o.square[lane]))-depth-1) >> 63 // floats sort as their bits do
		shown = shown<<1 | open[sector/64]>>(sector%64)&1 | inFront
	}
	return lanes(shown)
}

func (h *horizon) closed() bool {
	return !slices.ContainsFunc(h.open, func(word uint64) bool { return word != 0 })
}
