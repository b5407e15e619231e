package balance

import "math"

const (
	// A search takes this many battles at least, which is enough to reach either limit in its first half.
	shortestSearch = 20
	fewestSearches = 3
	mostSearches   = 10

	// The rival gets from a quarter of the budget to four times the budget.
	searchReach = 4
)

// search looks for the energy with which a rival wins half of its battles. It is a staircase: the rival gets more
// after it loses, and less after it wins. The steps start at a fifth, and shrink each time that they turn round.
// Its answer is the mean energy of its second half, when it has forgotten where it started.
type search struct {
	energy      int64 // the rival's for the next battle, in thousandths
	least, most int64
	length      int

	played, turns int
	last          outcome // the last that was not a draw
	sum           int64   // of the energies of the second half
	limited       bool    // in the second half, a limit held it back
}

// newSearches shares out about so many battles. The searches start apart, from 10% under the budget to 10% over it,
// so that their answers can't agree just because their steps do.
func newSearches(budget int64, battles int) []search {
	searches := make([]search, min(max(battles/shortestSearch, fewestSearches), mostSearches))
	energy := budget * milli
	for i := range searches {
		searches[i] = search{
			energy: energy*9/10 + energy/5*int64(i)/int64(len(searches)-1),
			least:  energy / searchReach,
			most:   energy * searchReach,
			length: max(battles/len(searches), shortestSearch),
		}
	}
	return searches
}

func (s *search) done() bool { return s.played == s.length }

// count takes the outcome of a battle, as the rival's enemy sees it.
func (s *search) count(r result) {
	if r.outcome != drawn {
		if r.outcome == -s.last {
			s.turns++
		}
		s.last = r.outcome
	}
	// A step down divides by what a step up multiplies by, so that one undoes the other.
	parts := int64(5 * (1 + s.turns))
	wanted := s.energy
	switch r.outcome {
	case won:
		wanted += s.energy / parts
	case lost:
		wanted -= s.energy / (parts + 1)
	}
	s.energy = min(max(wanted, s.least), s.most)
	s.played++
	if s.played > s.length/2 {
		s.sum += s.energy
		s.limited = s.limited || s.energy != wanted
	}
}

// answer is in energy.
func (s *search) answer() float64 { return float64(s.sum) / float64(s.length-s.length/2) / milli }

// estimate is a mean, with its 95% interval.
type estimate struct{ value, low, high float64 }

// studentT is how many standard errors a 95% interval reaches to each side, by the number of searches.
var studentT = [mostSearches + 1]float64{3: 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262}

// combine returns the mean of the searches' answers. They share no battle, so their spread gives its interval.
func combine(searches []search) estimate {
	n := float64(len(searches))
	var mean, squares float64
	for i := range searches {
		mean += searches[i].answer() / n
	}
	for i := range searches {
		off := searches[i].answer() - mean
		squares += off * off
	}
	margin := studentT[len(searches)] * math.Sqrt(squares/(n-1)/n)
	return estimate{mean, mean - margin, mean + margin}
}
