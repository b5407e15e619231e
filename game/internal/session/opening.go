package session

import (
	"cmp"
	"slices"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// The runner keeps the orders that a commander gives before the first tick, so that it can give them again to a new
// match: without some tanks when the player takes those back, and with other kinds when the config is saved.
// Until the start only the player buys, so the nth purchase is the tank with the id n, and no order names an
// enemy.

// TakeBack undoes the purchase of some tanks before the start. The later tanks' ids close up.
func TakeBack(tanks ...rules.ID) Action {
	return func(s *Session) {
		if s.status.Role != Commanding || s.status.Phase != Deploying {
			s.say("Tanks can be taken back only before the start")
			return
		}
		s.assign(GivingOrders, takeBackJob{tanks: tanks})
	}
}

// takeBackJob makes the match anew without some tanks, so that its replay knows nothing of them.
type takeBackJob struct{ tanks []rules.ID }

func (j takeBackJob) run(r *runner) result {
	next, err := match.New(r.match.Setup(), r.match.Engine())
	if err != nil {
		return ordersResult{score: r.match.Score(), refusal: err}
	}
	orders := withoutTanks(r.openingOrders, j.tanks)
	kinds := next.Setup().Rules.Kinds
	orders = repaced(orders, func(kind rules.KindID) int64 { return kinds[kind].Pace })
	err = r.replaceMatch(next)
	r.openingOrders = orders
	for _, order := range orders {
		err = cmp.Or(err, next.Command(order))
	}
	return ordersResult{score: next.Score(), refusal: err}
}

// withoutTanks returns the opening orders as if some tanks had never been bought.
func withoutTanks(orders []battle.Command, tanks []rules.ID) []battle.Command {
	var kept []battle.Command
	var lastBought rules.ID
	newIDs := map[rules.ID]rules.ID{} // of the tanks that stay, by their old ids
	for _, order := range orders {
		if order.Verb == battle.Buy {
			lastBought++
			if !slices.Contains(tanks, lastBought) {
				newIDs[lastBought] = rules.ID(len(newIDs) + 1)
				kept = append(kept, order)
			}
		} else if isForArmy(order) {
			kept = append(kept, order)
		} else if id, stays := newIDs[order.Tank]; stays {
			order.Tank = id
			kept = append(kept, order)
		}
	}
	return kept
}

// repaced returns the opening orders with each group's pace worked out again, since its slowest tank may have been
// taken back, or given another speed. The orders that have the same pace are taken for one group's.
func repaced(orders []battle.Command, paceOf func(rules.KindID) int64) []battle.Command {
	var tankPaces []int64         // by id, less 1
	newPaces := map[int64]int64{} // by the old ones
	for _, order := range orders {
		if order.Verb == battle.Buy {
			tankPaces = append(tankPaces, paceOf(order.Kind))
		} else if order.Pace > 0 && int(order.Tank) <= len(tankPaces) {
			own := tankPaces[order.Tank-1]
			newPaces[order.Pace] = min(own, cmp.Or(newPaces[order.Pace], own))
		}
	}
	orders = slices.Clone(orders)
	for i := range orders {
		orders[i].Pace = newPaces[orders[i].Pace]
	}
	return orders
}

// isForArmy reports whether an order is about the rally point, and so holds whichever tanks there are.
func isForArmy(order battle.Command) bool {
	return order.Verb == battle.Rally || order.Verb == battle.NoRally
}

// buyAgain gives the opening orders of a battle with another config to this one, and reports whether it took them all.
// Kinds are matched by name, since their numbers may have changed.
func (r *runner) buyAgain(orders []battle.Command, oldKinds []rules.Kind) (whole bool) {
	kinds := r.match.Setup().Rules.Kinds
	sameKind := func(old rules.KindID) int {
		return slices.IndexFunc(kinds, func(k rules.Kind) bool { return k.Name == oldKinds[old].Name })
	}
	paceOf := func(old rules.KindID) int64 {
		if kind := sameKind(old); kind >= 0 {
			return kinds[kind].Pace
		}
		return 0
	}
	whole = true
	for _, order := range repaced(orders, paceOf) {
		if order.Verb == battle.Buy {
			kind := sameKind(order.Kind)
			if kind < 0 {
				whole = false
				continue
			}
			order.Kind = rules.KindID(kind)
		} else if !whole && !isForArmy(order) {
			continue // a tank may be missing, and then this order's id means another one
		}
		if r.match.Command(order) != nil {
			whole = false
			continue
		}
		r.openingOrders = append(r.openingOrders, order)
	}
	return whole
}
