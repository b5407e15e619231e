package spatial

import (
	"math"

	"metalrain/internal/rules"
)

// Search asks for the tanks nearest to a point, whether or not anybody is in the way.
type Search struct {
	From         rules.Point
	Armies       [2]bool
	RangeSquared int64
	Most         int
}

// Nearest appends what a search finds: nearest first, and the lower id first on a tie.
// Only tanks that are wanted count; nil wants all.
func (s *Scanner) Nearest(found []Slot, search Search, wanted func(Slot) bool) []Slot {
	s.gatherNearest(search, wanted)
	for _, tank := range s.kept {
		found = append(found, tank.slot)
	}
	return found
}

// NearestOf returns the nearest tank of an army within a squared distance, or NoSlot.
func (s *Scanner) NearestOf(army rules.Army, from rules.Point, rangeSquared int64) Slot {
	search := Search{From: from, RangeSquared: rangeSquared, Most: 1}
	search.Armies[army] = true
	if s.gatherNearest(search, nil); len(s.kept) == 0 {
		return NoSlot
	}
	return s.kept[0].slot
}

// CloseIn sends a tank toward the nearest enemy.
func (s *Scanner) CloseIn(m *rules.Motion, army rules.Army, from rules.Point) {
	if enemy := s.NearestOf(army.Enemy(), from, math.MaxInt64); enemy != NoSlot {
		m.CloseIn(s.index.Position(enemy))
	}
}

func (s *Scanner) gatherNearest(search Search, wanted func(Slot) bool) {
	s.eye, s.most, s.kept = search.From, search.Most, s.kept[:0]
	var skip lanes
	for army, searched := range search.Armies {
		if !searched {
			skip |= 1 << army
		}
	}
	s.nearestUnder(root, skip, search.RangeSquared, wanted)
}

// nearestUnder goes depth first, nearest child first, and returns the squared distance beyond which no tank matters any more.
func (s *Scanner) nearestUnder(b branch, skip lanes, limit int64, wanted func(Slot) bool) int64 {
	x := s.index
	if b.isLeaf() {
		for in := x.living[b.leaf()]; in != 0; in = in.rest() {
			tank := slotAt(b.leaf(), in.first())
			if square := s.eye.To(x.Position(tank)).Square(); square <= limit && (wanted == nil || wanted(tank)) {
				if s.keep(reachable{square, tank}); s.full() {
					limit = s.kept[len(s.kept)-1].square
				}
			}
		}
		return limit
	}
	n := &x.nodes[b]
	var children frame
	children.look(&n.low, &n.high, n.living&^skip, s.eye)
	for key := children.nearest(); within(key, float32(limit)); key = children.nearest() {
		children.keys[key%width] = met
		limit = s.nearestUnder(n.child[key%width], 0, limit, wanted)
	}
	return limit
}
