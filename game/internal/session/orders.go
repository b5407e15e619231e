package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Player is the army that the player commands. The computer has the other.
const Player = rules.Red

// Reason words a refused command for the player.
func Reason(refusal error) string {
	words := refusal.Error()
	return strings.ToUpper(words[:1]) + words[1:]
}

// Give hands the player's orders to the match before its next tick, in a pause too. The first refusal is shown.
func Give(orders ...battle.Command) Action {
	return func(s *Session) {
		if s.status.Role == Commanding {
			s.assign(GivingOrders, ordersJob{orders: orders})
		}
	}
}

// ordersJob gives the match some of the player's orders, between two ticks.
type ordersJob struct{ orders []battle.Command }

func (j ordersJob) run(r *runner) result {
	var refusal error
	for _, order := range j.orders {
		order.Army = Player
		err := r.match.Command(order)
		if err == nil && r.match.Score().Tick == 0 {
			r.openingOrders = append(r.openingOrders, order)
		}
		// A tank or its quarry may fall while the order is on the way, and that is no mistake of the player's.
		if !errors.Is(err, battle.ErrNoSuchTank) && !errors.Is(err, battle.ErrNoSuchTarget) {
			refusal = cmp.Or(refusal, err)
		}
	}
	return ordersResult{score: r.match.Score(), refusal: refusal}
}

// ordersResult follows a job that has changed the battle without a tick.
type ordersResult struct {
	score   battle.Score
	refusal error // the first one, or nil
}

func (res ordersResult) apply(s *Session) {
	s.status.Score = res.score
	s.view.Area = rules.NoBox // which has the view filled again, even if no tick is due
	if res.refusal != nil {
		s.say(Reason(res.refusal))
	}
}

// orders returns a copy of what the player's tanks have yet to do.
func (r *runner) orders() map[rules.ID][]rules.Order {
	if r.match.Setup().Rules.Commander == nil {
		return nil
	}
	orders := map[rules.ID][]rules.Order{}
	for tank := range r.match.Tanks() {
		if tank.Army == Player && tank.Orders.Busy() {
			orders[tank.ID] = slices.Clone(tank.Orders.Queue)
		}
	}
	return orders
}

// Face chooses the opponent's strength, for a match that has not begun or for the rematch.
func Face(strength opponent.Strength) Action { return func(s *Session) { s.setStrength(strength) } }

// NextStrength goes round the opponent's strengths.
func NextStrength(s *Session) {
	all := opponent.Strengths
	next := (slices.Index(all, s.status.Strength) + 1) % len(all)
	s.setStrength(all[next])
}

func (s *Session) setStrength(strength opponent.Strength) {
	if s.status.Phase == Deploying || s.status.Phase == Over {
		s.status.Strength = strength
	}
}
