package spatial

import (
	"math"

	"metalrain/internal/sim/rules"
)

// These only tune the search. Any values give the same answers.
const (
	// neighbourRadii takes in the friends that hem in a tank in a formation three radii apart.
	neighbourRadii = 6.8
	// patience is how many rays may be blocked before it pays to shade whole rings of friends.
	patience = 3
	// sectorsPerRadius keeps a friend's shadow several sectors wide, for each radius that it stands away.
	sectorsPerRadius = 16
	// ringGrowth is the ratio of the areas within one ring of friends and the next.
	ringGrowth = 4
)

// Find is the indexed radar. It returns the seeker's target for tick now, or NoSlot.
// After NoSlot in a battle in which nobody can move, the seeker's scans are sure to fail until Concerned names it,
// or tanks join.
//
// It meets the enemies nearest first, and drops whole boxes of them that lie in the shadows of friends.
func (s *Scanner) Find(seeker Seeker, now rules.Tick) Slot {
	s.begin(seeker)
	if seeker.Kind.Indirect { // nothing is in its way, so no friend's death concerns it
		s.nearestUnder(root, 1<<seeker.Army, s.rangeSquared, &filter{})
		return s.choose(now)
	}
	if s.index.mobile && s.walkSlits() {
		return s.choose(now)
	}
	s.index.prefetchSeeker(seeker.Slot)
	s.kept = s.kept[:0]
	s.horizon.reset(coarsest)
	s.shaded = 0
	s.blocked = 0
	s.restsOn = 0
	s.search()
	if !s.index.mobile {
		s.index.setWatch(seeker.Slot, s.watchNeeded())
		s.noteSeal()
	}
	return s.choose(now)
}

// watchNeeded returns within what distance a friend's death could change the scan's answer. A tank that finds no target
// is boxed in by friends. Until one of those friends dies, scanning again is pointless, so the tank may sleep.
func (s *Scanner) watchNeeded() int32 {
	if len(s.kept) > 0 {
		return 0
	}
	return int32(math.Sqrt(float64(max(s.restsOn, s.horizon.depth)))*(1+roundingMargin)) + 1
}

func (s *Scanner) search() {
	x, top := s.index, &s.index.nodes[root]
	limit := float32(s.rangeSquared)
	s.frontier.reset()
	enemies := s.frontier.open(root, &top.low, &top.high, top.living&(1<<s.seeker.Army.Enemy()), s.eye)
	if enemies.nearest() == met || enemies.square[s.seeker.Army.Enemy()] > limit {
		return
	}
	s.faceEnemy()
	s.shadeNeighbours()
	limit = s.tighten(limit)

	for {
		from, lane, ok := s.frontier.next(limit)
		switch {
		case !ok:
			return
		case s.horizon.hides(from.from[lane], from.to[lane], from.square[lane]):
		case !from.branch.isLeaf() && s.screens.hideAll(s.eye, x.nodes[from.branch].box(lane)):
		case from.branch.isLeaf():
			s.test(slotAt(from.branch.leaf(), lane))
			limit = s.tighten(limit)
		default:
			s.open(x.nodes[from.branch].child[lane])
		}
	}
}

func (s *Scanner) open(b branch) {
	x := s.index
	if b.isLeaf() {
		x.prefetchTargets(b.leaf())
		s.frontier.open(b, &x.places[b.leaf()], &x.places[b.leaf()], x.living[b.leaf()], s.eye)
		return
	}
	n := &x.nodes[b]
	if n.child[0].isLeaf() {
		x.prefetchChildren(n, n.living)
	}
	s.frontier.open(b, &n.low, &n.high, n.living, s.eye)
}

// tighten lowers the squared distance beyond which no enemy can matter.
func (s *Scanner) tighten(limit float32) float32 {
	switch {
	case s.full():
		return min(limit, float32(s.kept[len(s.kept)-1].square))
	case s.horizon.closed():
		return min(limit, s.horizon.beyond())
	}
	return limit
}

// test settles by the rules whether an enemy is reachable, and learns from the friend that blocks it.
func (s *Scanner) test(enemy Slot) {
	x, at := s.index, s.index.Position(enemy)
	candidate := reachable{square: s.eye.To(at).Square(), slot: enemy}
	if candidate.square > s.rangeSquared || s.full() && !s.before(candidate, s.kept[len(s.kept)-1]) {
		return
	}
	if s.walledOff(at) {
		s.shadeBehindWall(at)
		return
	}
	blocker := x.Blocker(s.seeker.Slot, at)
	if blocker == NoSlot {
		s.keep(candidate)
		return
	}
	square := float32(s.eye.To(x.Position(blocker)).Square())
	s.blocked++
	if s.blocked >= patience {
		// Shadows from beyond this enemy would be no use against the next ones.
		outer := min(ringGrowth*ringGrowth*square, float32(candidate.square)*(1-2*roundingMargin))
		for 1.5*s.shaded < outer && !s.horizon.closed() {
			s.shadeOutTo(min(outer, max(ringGrowth*s.shaded, square/ringGrowth)))
		}
	}
	s.restsOn = max(s.restsOn, square)
	s.shadeBehind(blocker)
}

// faceEnemy closes the directions in which there is no enemy at all, unless one may yet be summoned there.
func (s *Scanner) faceEnemy() {
	armies, enemy := &s.frontier.frames[0], s.seeker.Army.Enemy()
	if armies.square[enemy] > 0 && !s.index.expectsNewcomers() {
		s.horizon.closeAllBut(armies.from[enemy], armies.to[enemy])
	}
}

// shadeNeighbours casts the shadows of the nearest friends before any enemy is looked at.
// Inside a formation they alone close the whole horizon.
func (s *Scanner) shadeNeighbours() {
	reach := neighbourRadii * float32(s.index.rules.TankRadius)
	s.shaded = reach * reach
	near, square := s.ring(0, s.shaded), around(s.eye, int64(reach))
	s.index.climb(s.seeker.Slot, &square, func(leaf int32, _ lanes) bool {
		s.shadeLeaf(leaf, &near)
		return !s.horizon.closed()
	})
}

// shadeOutTo casts the shadows of the friends out to a squared distance. In a loose formation that is far
// quicker than finding them ray by ray.
func (s *Scanner) shadeOutTo(outer float32) {
	sectors := sectorsPerRadius * math.Sqrt(float64(outer)) / float64(s.index.rules.TankRadius)
	detail := max(s.horizon.detail, coarsest+3)
	for detail < finest && float64(int(1)<<detail) < sectors {
		detail += 3
	}
	if detail > s.horizon.detail {
		s.restsOn, s.shaded = max(s.restsOn, s.horizon.depth), 0
		s.horizon.reset(detail)
		s.faceEnemy()
	}
	friends := s.ring(s.shaded, outer)
	s.shadeNode(root, 1<<s.seeker.Army.Enemy(), &friends)
	s.shaded = outer
}

func (s *Scanner) shadeNode(b branch, skip lanes, friends *ring) {
	n := &s.index.nodes[b]
	var o outlook
	survey(&n.low, &n.high, s.eye, &o)
	for in := n.living &^ skip; in != 0; in = in.rest() {
		lane := in.first()
		if o.square[lane] > friends.outer {
			continue
		}
		// Leaving a friend out costs only culling, so a box in closed directions is skipped however near it is.
		if o.square[lane] > 0 && s.horizon.hides(o.from[lane], o.to[lane], math.MaxFloat32) {
			continue
		}
		if child := n.child[lane]; child.isLeaf() {
			s.shadeLeaf(child.leaf(), friends)
		} else {
			s.shadeNode(child, 0, friends)
		}
	}
}

func (s *Scanner) shadeLeaf(leaf int32, friends *ring) {
	x, o := s.index, &s.outlook
	for in := x.living[leaf] & shadows(&x.places[leaf], friends, o); in != 0; in = in.rest() {
		lane := in.first()
		s.horizon.shade(o.from[lane], o.to[lane], o.square[lane])
	}
}
