package balance

import (
	"cmp"
	"errors"

	"metalrain/internal/sim/rules"
)

// Plan pairs off the kinds, and buys their armies.
func Plan(r rules.Rules, request Request) (*Tournament, error) {
	kinds := request.distinctKinds()
	if len(kinds) < 2 {
		return nil, errors.New("duels need at least two different kinds in --kinds")
	}
	battles, err := request.battlesForEach(len(kinds)*(len(kinds)-1)/2, "pairs")
	if err != nil {
		return nil, err
	}
	budget := cmp.Or(request.Budget, defaultBudget(&r, kinds))
	if err := checkBudget(&r, kinds, budget); err != nil {
		return nil, err
	}
	t := &Tournament{Rules: r, Budget: budget, Battles: battles}
	for i, first := range kinds {
		for _, second := range kinds[i+1:] {
			t.Pairs = append(t.Pairs, t.buy([2]rules.KindID{first, second}))
		}
	}
	return t, nil
}

func (t *Tournament) buy(kinds [2]rules.KindID) (p Pair) {
	prices := [2]int64{t.Rules.Kinds[kinds[0]].Cost, t.Rules.Kinds[kinds[1]].Cost}
	for i, tanks := range fairSizes(prices, t.Budget) {
		name := t.Rules.Kinds[kinds[i]].Name
		p.Sides[i] = Side{Kind: kinds[i], Name: name, Tanks: int(tanks), Cost: tanks * prices[i]}
	}
	return p
}

// fairSizes returns the two armies whose costs differ least, within a quarter of the budget, and of those the nearest
// to it. Rounding each army down by itself would hand one side up to a whole tank, which often decides a battle.
func fairSizes(prices [2]int64, budget int64) (best [2]int64) {
	if prices[0] < prices[1] {
		best = fairSizes([2]int64{prices[1], prices[0]}, budget)
		return [2]int64{best[1], best[0]}
	}
	dear, cheap := prices[0], prices[1]
	gap := func(tanks [2]int64) int64 { return distance(tanks[0]*dear, tanks[1]*cheap) }
	// matched gives so many dear tanks the army of cheap ones that is nearest to them in cost.
	matched := func(dearTanks int64) [2]int64 {
		return [2]int64{dearTanks, min(MaxArmyTanks, (dearTanks*dear+cheap/2)/cheap)}
	}
	offBudget := func(tanks [2]int64) int64 { return distance(tanks[0]*dear, budget) }

	best = matched(budget / dear)
	least, most := budget-budget/4, budget+budget/4
	for tanks := (least + dear - 1) / dear; tanks*dear <= most; tanks++ {
		next := matched(tanks)
		if gap(next) < gap(best) || gap(next) == gap(best) && offBudget(next) < offBudget(best) {
			best = next
		}
	}
	return best
}

func distance(a, b int64) int64 { return max(a-b, b-a) }
