package spatial

import (
	"cmp"
	"math"
	"slices"

	"metalrain/internal/sim/rules"
)

// Every search meets tanks nearest first, and stops when it has enough. One with another preference can't tell when
// that is, so it keeps all that it can reach, and picks among them afterwards. That is why it needs a range.

// all is the Scanner.most of such a search. It keeps its tanks in no order.
const all = math.MaxInt

func mostToKeep(wanted int, prefer rules.Preference) int {
	if prefer != rules.Nearest {
		return all
	}
	return wanted
}

// keepPreferred cuts the tanks that are kept down to so many, in the order of a preference.
func (s *Scanner) keepPreferred(wanted int, prefer rules.Preference) {
	if prefer != rules.Farthest {
		for i := range s.kept {
			s.kept[i].health = s.HealthOf(s.kept[i].slot)
		}
	}
	order := func(a, b reachable) int {
		if byRank := cmp.Compare(prefer.Rank(a.square, a.health), prefer.Rank(b.square, b.health)); byRank != 0 {
			return byRank
		}
		if a.square != b.square {
			return cmp.Compare(a.square, b.square)
		}
		return cmp.Compare(s.index.ids[a.slot], s.index.ids[b.slot])
	}
	// Mostly few are wanted of many, so the rest are not sorted, but held against the last of those few.
	best := s.kept[:min(wanted, len(s.kept))]
	slices.SortFunc(best, order)
	for _, tank := range s.kept[len(best):] {
		if order(tank, best[len(best)-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, tank, order)
			copy(best[at+1:], best[at:])
			best[at] = tank
		}
	}
	s.kept = best
}
