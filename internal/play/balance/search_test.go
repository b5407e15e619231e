package balance

import (
	"math/rand/v2"
	"testing"
)

// The battles here are only draws of a number, so the truth is known: a rival wins half at this energy.
func TestTheIntervalHoldsTheTruth95TimesIn100(t *testing.T) {
	const budget, rounds = 400, 1000
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		truth, luck float64 // luck is the standard deviation of one battle, as a part of the truth
		battles     int
	}{
		{400, 0.08, 200}, {330, 0.08, 200}, {900, 0.08, 200}, {440, 0.01, 200}, {440, 0.2, 200},
		{440, 0.08, 20}, {440, 0.08, 2000},
	} {
		held := 0
		for range rounds {
			searches := newSearches(budget, c.battles)
			for i := range searches {
				for s := &searches[i]; !s.done(); {
					r := result{outcome: lost}
					if float64(s.energy)/milli < c.truth*(1+c.luck*random.NormFloat64()) {
						r.outcome = won
					}
					s.count(r)
				}
			}
			if e := combine(searches); e.low <= c.truth && c.truth <= e.high {
				held++
			}
		}
		t.Logf("%+v: held it %d times in %d", c, held, rounds)
		if held < rounds*92/100 {
			t.Errorf("%+v: held it only %d times in %d", c, held, rounds)
		}
	}
}
