package spatial

import (
	"cmp"
	"math/bits"
	"slices"

	"metalrain/internal/sim/rules"
)

// Contact is an enemy as the exhaustive radar measures it: its squared distance above its id, so that
// contacts sort in the rules' order.
type Contact uint64

// Ruler measures enemies from one tank.
type Ruler struct {
	eye             rules.Point
	nearest         int64 // no enemy's squared distance is less
	idBits, dropped uint8 // dropped counts the bits of distance that don't fit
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
	s.begin(seeker)
	s.horizon.reset(sieveDetail)
	ruler, keyBits := s.ruler()
	s.contacts = measure(ruler, s.contacts[:0])
	s.sort(ruler, keyBits)
	s.testInTurn(ruler)
	return s.choose(now)
}

// ruler returns the seeker's Ruler, and how many bits its longest Contact needs.
func (s *Scanner) ruler() (Ruler, int) {
	box := s.index.nodes[root].box(int(s.seeker.Army.Enemy()))
	low, high := s.eye.To(box.Min), s.eye.To(box.Max)
	nearest := rules.Vector{X: max(low.X, -high.X, 0), Y: max(low.Y, -high.Y, 0)}.Square()
	farthest := rules.Vector{X: max(-low.X, high.X), Y: max(-low.Y, high.Y)}.Square()
	idBits := bits.Len(uint(len(s.index.slots)))
	keyBits := bits.Len64(uint64(farthest-nearest)) + idBits
	return Ruler{s.eye, nearest, uint8(idBits), uint8(max(0, keyBits-64))}, keyBits
}

// sort orders the contacts. On a field so large that distances have lost bits, it must measure them again.
func (s *Scanner) sort(ruler Ruler, keyBits int) {
	if ruler.dropped == 0 {
		s.radixSort(keyBits)
		return
	}
	x := s.index
	square := func(c Contact) int64 { return s.eye.To(x.Position(x.slots[ruler.id(c)])).Square() }
	slices.SortFunc(s.contacts, func(a, b Contact) int {
		return cmp.Or(cmp.Compare(square(a), square(b)), cmp.Compare(a, b))
	})
}

// batchRows is how many rows of lanes are gathered at a time.
const batchRows = 8

// testInTurn keeps the first reachable contacts. The friends met so far settle most; the rest need a ray.
func (s *Scanner) testInTurn(ruler Ruler) {
	var places [batchRows]points
	for batch := range slices.Chunk(s.contacts, batchRows*width) {
		s.index.gather(&places, batch, ruler)
		for row := 0; row*width < len(batch); row++ {
			var o outlook
			survey(&places[row], &places[row], s.eye, &o)
			present := firstLanes(len(batch) - row*width)
			for in := present & s.horizon.shows(&o); in != 0; in = in.rest() & s.horizon.shows(&o) {
				if !s.testContact(ruler.id(batch[row*width+in.first()])) {
					return
				}
			}
		}
	}
}

func (x *Index) gather(places *[batchRows]points, batch []Contact, ruler Ruler) {
	slots, leaves := x.slots, x.places
	for i, contact := range batch {
		enemy := slots[ruler.id(contact)]
		places[uint(i)/width%batchRows].set(i&(width-1), leaves[enemy.leaf()].at(enemy.lane()))
	}
}

// testContact casts a ray at an enemy, and reports whether the scan goes on.
func (s *Scanner) testContact(id rules.ID) bool {
	x, enemy := s.index, s.index.slots[id]
	square := s.eye.To(x.Position(enemy)).Square()
	if square > s.rangeSquared {
		return false
	}
	if s.seeker.Kind.Indirect {
		s.keep(reachable{square: square, slot: enemy})
		return !s.full()
	}
	if s.walledOff(x.Position(enemy)) {
		s.shadeBehindWall(x.Position(enemy))
		return true
	}
	if blocker := x.Blocker(s.seeker.Slot, x.Position(enemy)); blocker != NoSlot {
		s.shadeBehind(blocker)
	} else {
		s.keep(reachable{square: square, slot: enemy})
	}
	return !s.full()
}
