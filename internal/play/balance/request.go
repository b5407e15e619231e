package balance

import (
	"cmp"
	"fmt"
	"slices"

	"metalrain/internal/sim/rules"
)

// The limits of a measure.
const (
	MaxArmyTanks = 5000      // that the budget buys
	MaxBattles   = 1_000_000 // in all
)

const (
	defaultTanks = 20 // of the dearest kind

	// Each pair or kind gets usualBattles, unless that makes more than usualTotal. It never gets under fewestBattles.
	usualBattles  = 200
	usualTotal    = 4000
	fewestBattles = 20

	// MostDuellingKinds is how many kinds have so few pairs that they keep within usualTotal.
	MostDuellingKinds = 20
)

// Request says what to measure.
type Request struct {
	Kinds   []rules.KindID
	Budget  int64 // what each army costs; 0 is the price of 20 of the dearest kind
	Battles *int  // for each pair or kind; nil is 200, or fewer if there are many
}

func (r Request) distinctKinds() []rules.KindID {
	return slices.Compact(slices.Sorted(slices.Values(r.Kinds)))
}

// SuitsDuels reports whether the kinds make a pair at least, and so few pairs that all are played in the usual time.
func (r Request) SuitsDuels() bool {
	kinds := len(r.distinctKinds())
	return kinds > 1 && kinds <= MostDuellingKinds
}

// battlesForEach returns how many battles each of so many pairs or kinds gets.
func (r Request) battlesForEach(count int, what string) (int, error) {
	if r.Battles == nil {
		return min(max(usualTotal/count/2*2, fewestBattles), usualBattles), nil
	}
	battles := *r.Battles
	switch {
	case battles < 2 || battles%2 != 0:
		return 0, fmt.Errorf(
			"--battles must be even and at least 2, so that each kind has each side equally often; not %d", battles)
	case battles > MaxBattles/count:
		return 0, fmt.Errorf(
			"%d %s of %d battles each are more than the limit of %d battles; choose fewer --kinds or --battles",
			count, what, battles, MaxBattles)
	}
	return battles, nil
}

func defaultBudget(r *rules.Rules, kinds []rules.KindID) (budget int64) {
	for _, kind := range kinds {
		budget = max(budget, defaultTanks*r.Kinds[kind].Cost)
	}
	return budget
}

// checkBudget refuses a budget that buys none of some kind, or too many.
func checkBudget(r *rules.Rules, kinds []rules.KindID, budget int64) error {
	byCost := func(a, b rules.KindID) int { return cmp.Compare(r.Kinds[a].Cost, r.Kinds[b].Cost) }
	cheapest := r.Kinds[slices.MinFunc(kinds, byCost)]
	dearest := r.Kinds[slices.MaxFunc(kinds, byCost)]
	switch {
	case budget < dearest.Cost:
		return fmt.Errorf("--budget %d buys no %q, which costs %d", budget, dearest.Name, dearest.Cost)
	case budget/cheapest.Cost > MaxArmyTanks:
		return fmt.Errorf("a budget of %d buys more than the limit of %d tanks of %q; "+
			"lower --budget, or leave the kind out with --kinds",
			budget, MaxArmyTanks, cheapest.Name)
	}
	return nil
}
