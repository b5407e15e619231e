package spatial

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial/cache"
	"metalrain/internal/sim/spatial/grid"
)

// Where tanks move, the indexed radar walks outward through the grids, ring by ring. The first ring is a whole disc.
// Its friends' shadows leave a few slits open, and each further ring is searched only along the slits that are left.
// The scan ends when enough enemies have been found, or when the last slit has closed.

// These only tune the walk. Any values give the same answers.
const (
	firstRingRadii = 10
	ringStep       = 2 // each ring reaches so many times as far as the last
	// Past any of these the tree does better.
	lastRingRadii = 1000
	mostSlits     = 200
	mostInBox     = 4096 // tanks of one army in the box round one slit's part of a ring
	// mostInRing is for the friends or the enemies that a ring adds, since the work on them grows with their square.
	mostInRing = 400
)

// walk is a Scanner's working memory for that.
type walk struct {
	open, narrowed       []slit
	onFriends, onEnemies grid.Window
	shadows              shadowList
	friends              grid.Catch // all that have been met. Whoever blocks an enemy of the last ring is among them.
	enemies              grid.Catch // those of the last ring that may be in a slit
	firstOfRing          int        // the number of the first friend that the last ring has added
	squares              []int64    // of the distance to each of those enemies
}

func newWalk() walk {
	return walk{
		open:     make([]slit, 0, 2*mostSlits),
		narrowed: make([]slit, 0, 2*mostSlits),
		shadows:  newShadowList(),
		friends:  grid.NewCatch(),
		enemies:  grid.NewCatch(),
		squares:  make([]int64, 0, mostInRing),
	}
}

// walkSlits keeps the nearest reachable enemies. It reports false if it has given up, and the tree must be searched.
func (s *Scanner) walkSlits() bool {
	w := &s.walk
	radius := float32(s.index.rules.TankRadius)
	farthest, anyInRange := s.farthestEnemy()
	if !anyInRange {
		return true
	}
	outer := firstRingRadii * radius
	searched := s.searchDisc(outer)
	for searched && w.enemies.Len() <= mostInRing && w.friends.Len()-w.firstOfRing <= mostInRing {
		s.testRing()
		if s.full() {
			farthest = rootRoundedUp(s.kept[len(s.kept)-1].square)
		}
		if farthest <= outer {
			return true
		}
		s.narrowSlits(outer)
		s.closeWalledSlits(outer, farthest)
		if len(w.open) == 0 {
			return true
		}
		if len(w.open) > mostSlits || outer > lastRingRadii*radius {
			break
		}
		inner := outer
		outer = min(farthest, outer*ringStep)
		searched = s.searchSlits(inner, outer)
	}
	return false
}

func rootRoundedUp(square int64) float32 {
	return float32(math.Sqrt(float64(square))) * (1 + roundingMargin)
}

// farthestEnemy returns a distance beyond which no enemy can be a target, and whether any can be one at all.
func (s *Scanner) farthestEnemy() (distance float32, anyInRange bool) {
	top, enemy := &s.index.nodes[root], s.seeker.Army.Enemy()
	box, reach := top.box(int(enemy)), s.rangeSquared
	if top.living>>enemy&1 == 0 || s.eye.To(box.Nearest(s.eye.Vector())).Square() > reach {
		return 0, false
	}
	return rootRoundedUp(min(farthestSquare(s.eye, box), reach)), true
}

// aim points the walk's windows at the ring between two distances.
// A friend a little farther away than an enemy can still block it, so the friends' reaches a radius farther.
func (s *Scanner) aim(inner, outer float32) {
	beyond := outer + float32(s.index.rules.TankRadius)
	s.walk.onFriends = grid.Window{Eye: s.eye, Inner: inner * inner, Outer: beyond * beyond}
	s.walk.onEnemies = grid.Window{Eye: s.eye, Inner: inner * inner, Outer: outer * outer}
}

// searchDisc is the first ring. It counts as one slit, as wide as the enemy's army.
func (s *Scanner) searchDisc(outer float32) (searched bool) {
	x, w := s.index, &s.walk
	box := boxAround(s.eye.Vector(), s.eye.Vector(), int64(outer)+x.rules.TankRadius+1)
	s.aim(0, outer)
	w.onEnemies.Inner = -1 // one may stand on the very spot
	w.friends.Clear()
	w.friends.Add(s.eye) // it blocks nothing, and gives the first friend a place before it, as appendSlits needs
	w.firstOfRing = 1
	w.enemies.Clear()
	searched = s.gather(box)
	w.open = append(w.open[:0], slit{arc: s.enemyArc(), firstFriend: 1, endOfFriends: w.friends.Len(), fate: narrows})
	return searched
}

// gather catches the tanks of both armies that show in a box. It reports false if the box holds too many.
func (s *Scanner) gather(box rules.Box) bool {
	grids, w := &s.index.grids, &s.walk
	return grids[s.seeker.Army.Enemy()].GatherAmong(&w.enemies, box, &w.onEnemies, mostInBox) &&
		grids[s.seeker.Army].GatherAmong(&w.friends, box, &w.onFriends, mostInBox)
}

// enemyArc returns the directions in which there is any enemy at all.
func (s *Scanner) enemyArc() arc {
	top, enemy, o := &s.index.nodes[root], s.seeker.Army.Enemy(), &s.outlook
	if top.box(int(enemy)).Contains(s.eye) {
		return wholeTurn
	}
	survey(&top.low, &top.high, s.eye, o)
	return arc{o.from[enemy] - bearingMargin, uint32(o.to[enemy]-o.from[enemy]) + 2*bearingMargin}
}

// searchSlits is a further ring.
func (s *Scanner) searchSlits(inner, outer float32) (searched bool) {
	x, w := s.index, &s.walk
	radius := float32(x.rules.TankRadius)
	slack := outer*roundingMargin + 1
	s.aim(inner, outer)
	w.firstOfRing = w.friends.Len()
	field := x.armyBox(s.seeker.Army.Enemy()).With(s.eye)
	w.enemies.Clear()
	for i := range w.open {
		slit := &w.open[i]
		box := slit.box(s.eye, inner-radius, outer, radius+slack)
		if !box.Meets(field) { // it has left the enemy behind, and a straight line never comes back
			slit.fate = closes
			continue
		}
		slit.frame(&w.onEnemies, slack)
		slit.frame(&w.onFriends, radius+slack)
		slit.firstFriend = w.friends.Len()
		if !s.gather(box) {
			return false
		}
		slit.endOfFriends = w.friends.Len()
		if slit.endOfFriends > slit.firstFriend {
			slit.fate = narrows
		}
	}
	return true
}

// narrowSlits leaves of each slit what lies between the shadows of the friends that the last ring had in it.
func (s *Scanner) narrowSlits(outer float32) {
	w := &s.walk
	// A shadow hides only what is farther away than its friend, so those beyond the ring must wait for the next.
	casters := s.ring(0, outer*outer*(1-roundingMargin))
	w.shadows.cast(&w.friends, w.firstOfRing, &casters)
	w.narrowed = w.narrowed[:0]
	for i := range w.open {
		switch slit := &w.open[i]; slit.fate {
		case stays:
			w.narrowed = append(w.narrowed, *slit)
		case narrows:
			w.narrowed = w.shadows.appendSlits(w.narrowed, slit)
		}
	}
	w.open, w.narrowed = w.narrowed, w.open
}

// testRing settles by the rules which of a ring's enemies are reachable, nearest first and until it has enough.
func (s *Scanner) testRing() {
	enemies, w := &s.index.grids[s.seeker.Army.Enemy()], &s.walk
	w.squares = w.squares[:0]
	for i := range w.enemies.Len() {
		w.squares = append(w.squares, s.eye.To(w.enemies.At(i)).Square())
	}
	for range w.squares {
		square := slices.Min(w.squares)
		if square > s.rangeSquared || s.full() && square > s.kept[len(s.kept)-1].square {
			return
		}
		nearest := slices.Index(w.squares, square)
		w.squares[nearest] = math.MaxInt64
		place := w.enemies.Places[nearest]
		enemies.PrefetchNames(place)
		if at := w.enemies.At(nearest); s.friendBlocks(s.eye.To(at)) || s.walledOff(at) {
			continue
		}
		enemy := reachable{square: square, slot: Slot(enemies.Names(place).Slot)}
		if !slices.Contains(s.kept, enemy) { // one on the edge between two slits is caught by both
			s.keep(enemy)
			cache.Prefetch(&s.index.hunters.first[enemy.slot])
		}
	}
}

// friendBlocks reports whether one of the friends that have been met stands in a line of fire.
func (s *Scanner) friendBlocks(way rules.Vector) bool {
	window := alongLine(s.eye, way, s.index.rules.TankRadius)
	s.catch.Clear()
	s.catch.Regather(&s.walk.friends, &window)
	return s.anyBlocks(s.eye, way)
}
