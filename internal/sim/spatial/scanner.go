package spatial

import (
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// Seeker is a tank that is looking for a target.
type Seeker struct {
	Slot   Slot
	Army   rules.Army
	Kind   *rules.Kind
	Status *rules.Status // nil in a battle without abilities
}

// Scanner is one goroutine's working memory for scans. No answer depends on what it was asked before.
type Scanner struct {
	Probe
	// HealthOf looks a living tank up in the build's own storage. Only a search that prefers by health needs it.
	HealthOf func(Slot) rules.Health

	seeker  Seeker
	eye     rules.Point
	horizon horizon
	outlook outlook
	kept    []reachable // the best tanks so far, nearest first
	most    int         // how many of them are kept, or all

	minRangeSquared, rangeSquared int64 // between which a tank is in range

	frontier frontier
	shaded   float32 // squared distance out to which friends have been looked for
	blocked  int     // how many rays this scan has had blocked
	restsOn  float32 // squared distance of the farthest friend that has hidden an enemy

	walk    walk
	screens screens

	lastCloser, lastGoal rules.Point // of the last CloseIn, as a guess for the next

	contacts, spare []Contact
	tallies         [2][1 << maxDigitBits]uint32
}

type reachable struct {
	square int64
	slot   Slot
	health rules.Health // only once the tanks are put in the order of a preference
}

// NewScanner returns a Scanner for this index.
func (x *Index) NewScanner() *Scanner {
	// Room for all but freak scans, so that a tick doesn't allocate. Whole cache lines, so that scanners share none.
	s := &Scanner{
		Probe:    *x.NewProbe(),
		horizon:  horizon{open: make([]uint64, 0, 1<<finest/64)},
		kept:     make([]reachable, 0, 64),
		frontier: frontier{frames: make([]frame, 0, 512), queue: make([]uint64, 0, 512)},
	}
	if x.mobile {
		s.walk = newWalk()
	}
	return s
}

func (s *Scanner) begin(seeker Seeker) {
	s.seeker = seeker
	s.eye = s.index.Position(seeker.Slot)
	s.kept = s.kept[:0]
	s.most = mostToKeep(seeker.Kind.Precision, seeker.Kind.Prefer)
	s.minRangeSquared = seeker.Kind.MinRange * seeker.Kind.MinRange
	s.rangeSquared = s.index.rules.RangeSquared(seeker.Kind, seeker.Status)
	s.screens.count = 0
}

// keep files a tank among the nearest, unless it is too near.
func (s *Scanner) keep(enemy reachable) {
	if enemy.square < s.minRangeSquared {
		return
	}
	at := len(s.kept)
	for at > 0 && s.most != all && s.before(enemy, s.kept[at-1]) {
		at--
	}
	s.kept = slices.Insert(s.kept, at, enemy)
	s.kept = s.kept[:min(len(s.kept), s.most)]
}

func (s *Scanner) before(a, b reachable) bool {
	return a.square < b.square || a.square == b.square && s.index.ids[a.slot] < s.index.ids[b.slot]
}

func (s *Scanner) full() bool { return len(s.kept) == s.most }

func (s *Scanner) choose(now rules.Tick) Slot {
	if len(s.kept) == 0 {
		return NoSlot
	}
	if kind := s.seeker.Kind; kind.Prefer != rules.Nearest {
		s.keepPreferred(kind.Precision, kind.Prefer)
	}
	return s.kept[s.index.rules.Choose(s.index.ids[s.seeker.Slot], now, len(s.kept))].slot
}

// ring returns the ring of friends between two squared distances.
func (s *Scanner) ring(inner, outer float32) ring {
	// The rule's isqrt rounds down, so a friend is sure to block only within one less than its radius.
	radius := float32(s.index.rules.TankRadius - 1)
	// Friends that overlap the seeker cast no shadow: near them the tangent loses its precision.
	return ring{s.eye, radius, max(inner, 2*radius*radius), outer}
}

// shadeBehind closes the horizon behind one friend.
func (s *Scanner) shadeBehind(friend Slot) {
	anywhere, o := s.ring(0, math.MaxFloat32), &s.outlook
	if anywhere.shadow(s.index.Position(friend), o, 0) {
		s.horizon.shade(o.from[0], o.to[0], o.square[0])
	}
}
