package spatial

import "metalrain/internal/sim/rules"

// Search asks for the tanks nearest to a point, whether or not other tanks are in the way.
type Search struct {
	From         rules.Point
	Armies       [2]bool
	RangeSquared int64
	Most         int
	Prefer       rules.Preference // which of the tanks in range come first

	// These narrow the search, and let it pass over whole branches of the tree.
	// Without that, a search that finds nothing would look at every tank in range.
	Kinds   []rules.KindID // those of an effect's mask; none is all
	Cone    *rules.Cone    // nil is all directions
	Within  *rules.Box     // nil is everywhere
	InSight bool           // no wall may lie between
}

// filter is what a tank must be, beyond near, to be found.
type filter struct {
	kinds   kindSet // empty for all
	cone    *rules.Cone
	within  *rules.Box
	inSight bool
	wanted  func(Slot) bool
}

// Nearest appends what a search finds: those that it prefers first, then the nearest, and the lower id first on a tie.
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
	search := Search{From: from, RangeSquared: rangeSquared}
	search.Armies[army] = true
	return s.First(search)
}

// First returns the nearest tank that a search finds, or NoSlot.
func (s *Scanner) First(search Search) Slot {
	search.Most = 1
	s.gatherNearest(search, nil)
	if len(s.kept) == 0 {
		return NoSlot
	}
	return s.kept[0].slot
}

func (s *Scanner) gatherNearest(search Search, wanted func(Slot) bool) {
	s.eye = search.From
	s.most = mostToKeep(search.Most, search.Prefer)
	s.minRangeSquared = 0
	s.kept = s.kept[:0]
	var skip lanes
	for army, searched := range search.Armies {
		if !searched {
			skip |= 1 << army
		}
	}
	s.screens.count = 0
	only := filter{
		kinds: kindSetOf(search.Kinds), cone: search.Cone, within: search.Within, inSight: search.InSight,
		wanted: wanted,
	}
	s.nearestUnder(root, skip, search.RangeSquared, &only)
	if search.Prefer != rules.Nearest {
		s.keepPreferred(search.Most, search.Prefer)
	}
}

// passes reports whether the filter lets a tank through.
func (s *Scanner) passes(tank Slot, only *filter) bool {
	x := s.index
	if only.wanted != nil && !only.wanted(tank) {
		return false
	}
	if !only.kinds.empty() && !only.kinds.has(x.census.kinds[x.ids[tank]]) {
		return false
	}
	at := x.Position(tank)
	if only.within != nil && !only.within.Contains(at) || only.cone != nil && !only.cone.Contains(s.eye.To(at)) {
		return false
	}
	return !only.inSight || !s.walledOff(at)
}

// mayPass reports whether the filter could let through any tank under one of a node's children.
func (s *Scanner) mayPass(n *node, lane int, only *filter) bool {
	if !only.kinds.empty() && !only.kinds.meets(s.index.census.under(n.child[lane])) {
		return false
	}
	if only.within != nil && !only.within.Meets(n.box(lane)) || s.screens.hideAll(s.eye, n.box(lane)) {
		return false
	}
	return only.cone == nil || only.cone.MayMeet(s.eye.To(n.low.at(lane)), s.eye.To(n.high.at(lane)))
}

// nearestUnder goes depth first, nearest child first.
// It returns the squared distance beyond which no tank matters any more.
func (s *Scanner) nearestUnder(b branch, skip lanes, limit int64, only *filter) int64 {
	x := s.index
	if b.isLeaf() {
		for in := x.living[b.leaf()]; in != 0; in = in.rest() {
			tank := slotAt(b.leaf(), in.first())
			if square := s.eye.To(x.Position(tank)).Square(); square <= limit && s.passes(tank, only) {
				s.keep(reachable{square: square, slot: tank})
				if s.full() {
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
		lane := int(key % width)
		children.keys[lane] = met
		if s.mayPass(n, lane, only) {
			limit = s.nearestUnder(n.child[lane], 0, limit, only)
		}
	}
	return limit
}
