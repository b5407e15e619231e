package commander

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
)

// SlotKeys has a key for each slot of the buy bar.
const SlotKeys = "qwertyui"

// Shop is the buy bar: every kind that is for sale, the cheapest first, a page at a time.
type Shop struct {
	pages   [][]rules.KindID
	page    int
	hand    rules.KindID // the kind that a click would buy, if holding
	holding bool
}

func newShop(r *rules.Rules) Shop {
	var kinds []rules.KindID
	for i := range r.Kinds {
		if !r.Kinds[i].NotForSale {
			kinds = append(kinds, rules.KindID(i))
		}
	}
	if len(kinds) == 0 {
		return Shop{pages: [][]rules.KindID{nil}} // one bare shelf
	}
	slices.SortStableFunc(kinds, func(a, b rules.KindID) int { return cmp.Compare(r.Kinds[a].Cost, r.Kinds[b].Cost) })
	return Shop{pages: slices.Collect(slices.Chunk(kinds, len(SlotKeys)))}
}

// Shelf returns the kinds on this page, by slot.
func (s *Shop) Shelf() []rules.KindID { return s.pages[s.page] }

// Page returns this page's number, from 1, and how many there are.
func (s *Shop) Page() (number, of int) { return s.page + 1, len(s.pages) }

// NextPage goes round the pages.
func (s *Shop) NextPage() { s.page = (s.page + 1) % len(s.pages) }

// Hand returns the kind that a click would buy, if any.
func (s *Shop) Hand() (kind rules.KindID, holding bool) { return s.hand, s.holding }

func (s *Shop) takeUp(slot int) {
	if shelf := s.Shelf(); slot < len(shelf) {
		s.hand = shelf[slot]
		s.holding = true
	}
}

// PutDown empties the hand.
func (s *Shop) PutDown() { s.holding = false }
