package balance

import (
	"cmp"
	"errors"
	"fmt"

	"metalrain/internal/sim/battle"
)

// An army spends one part in this many on the kind that is being priced.
const budgetParts = 5

// Appraise plans a trial for each kind. Its company is the config's armies without it. Where that leaves nobody,
// as with commanders, it is all the other kinds that can be bought.
func Appraise(setup *battle.Setup, request Request) (*Appraisal, error) {
	r := &setup.Rules
	kinds := request.distinctKinds()
	if len(kinds) == 0 {
		return nil, errors.New("no kind is for sale; name those to price with --kinds")
	}
	battles, err := request.battlesForEach(len(kinds), "kinds")
	if err != nil {
		return nil, err
	}
	a := &Appraisal{Rules: *r, Battles: battles}
	deployed, forSale := deployedMix(setup), evenMix(r, Buyable(setup))
	usualBudget := defaultBudget(r, kinds)
	for _, kind := range kinds {
		name := r.Kinds[kind].Name
		company := deployed.without(kind)
		if len(company) == 0 {
			company = forSale.without(kind)
		}
		if len(company) == 0 {
			return nil, fmt.Errorf("%q can't be priced, since no other kind is deployed or for sale", name)
		}
		usualBudget = max(usualBudget, defaultBudget(r, company.kinds()))
		a.Trials = append(a.Trials, Trial{Kind: kind, Name: name, Cost: r.Kinds[kind].Cost, company: company})
	}
	a.Budget = cmp.Or(request.Budget, usualBudget)
	if err := checkBudget(r, kinds, a.Budget); err != nil {
		return nil, err
	}
	for i := range a.Trials {
		if err := a.fund(&a.Trials[i]); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// fund divides the budget between a trial's kind and its company.
func (a *Appraisal) fund(t *Trial) error {
	if t.company.tanksFor(&a.Rules, a.Budget) > MaxArmyTanks {
		return fmt.Errorf("a budget of %d buys more than the limit of %d tanks for a mixed army; "+
			"lower --budget, or use --only duels", a.Budget, MaxArmyTanks)
	}
	tanks := max(1, (a.Budget/budgetParts+t.Cost/2)/t.Cost)
	t.Tanks = int(tanks)
	t.rest = a.Budget - tanks*t.Cost
	t.searches = newSearches(a.Budget, a.Battles)
	return nil
}
