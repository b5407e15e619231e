package spatial

import (
	"cmp"
	"math/bits"
	"slices"

	"metalrain/internal/rules"
)

// Contact is an enemy as the exhaustive radar measures it: its squared distance above its id, so that
// contacts sort in the rules' order.
type Contact uint64

// Ruler measures enemies from one tank.
type Ruler struct {
	eye             rules.Point
	nearest         int64 // no enemy's squared distance is less
	idBits, dropped uint8 // dropped counts the bits of distance that don't fit
	keyBits         uint8
}

// Measure returns the Contact for an enemy.
func (r Ruler) Measure(id rules.ID, at rules.Point) Contact {
	return Contact(r.eye.To(at).Square()-r.nearest)>>(r.dropped&63)<<(r.idBits&63) | Contact(id)
}

func (r Ruler) id(c Contact) rules.ID { return rules.ID(c & (1<<(r.idBits&63) - 1)) }

// sieveDetail is the horizon's detail in an exhaustive scan.
const sieveDetail = 12

// Sweep is the exhaustive radar. It returns the seeker's target for tick now, or NoSlot.
// measure appends a Contact for every living enemy, going through them in the build's own storage.
func (s *Scanner) Sweep(seeker Seeker, now rules.Tick, measure func(Ruler, []Contact) []Contact) Slot {
	s.begin(seeker, sieveDetail)
	ruler := s.ruler()
	s.contacts = measure(ruler, s.contacts[:0])
	s.sort(ruler)
	s.testInTurn(ruler)
	return s.choose(now)
}

func (s *Scanner) ruler() Ruler {
	box := s.index.nodes[root].box(int(s.seeker.Army.Enemy()))
	low, high := s.eye.To(box.Min), s.eye.To(box.Max)
	nearest := rules.Vector{X: max(low.X, -high.X, 0), Y: max(low.Y, -high.Y, 0)}.Square()
	farthest := rules.Vector{X: max(-low.X, high.X), Y: max(-low.Y, high.Y)}.Square()
	idBits := bits.Len(uint(len(s.index.slots)))
	keyBits := bits.Len64(uint64(farthest-nearest)) + idBits
	return Ruler{s.eye, nearest, uint8(idBits), uint8(max(0, keyBits-64)), uint8(min(keyBits, 64))}
}

func (s *Scanner) sort(ruler Ruler) {
	if ruler.dropped == 0 {
		s.radixSort(int(ruler.keyBits))
		return
	}
	x := s.index
	square := func(c Contact) int64 { return s.eye.To(x.Position(x.slots[ruler.id(c)])).Square() }
	slices.SortFunc(s.contacts, func(a, b Contact) int { return cmp.Or(cmp.Compare(square(a), square(b)), cmp.Compare(a, b)) })
}

// testInTurn keeps the first reachable contacts. The friends met so far settle most; the rest need a ray.
func (s *Scanner) testInTurn(ruler Ruler) {
	x, limit := s.index, s.seeker.Kind.RangeSquared()
	for _, contact := range s.contacts {
		enemy := x.slots[ruler.id(contact)]
		at := x.Position(enemy)
		way := s.eye.To(at)
		if way.Square() > limit {
			return
		}
		if s.horizon.hidesPoint(bearingOf(float32(way.X), float32(way.Y)), float32(way.Square())*(1-roundingMargin)) {
			continue
		}
		if blocker := x.Blocker(s.seeker.Slot, at); blocker != NoSlot {
			s.shadeBehind(blocker)
		} else if s.keep(reachable{way.Square(), enemy}); s.full() {
			return
		}
	}
}
