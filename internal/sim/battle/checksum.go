package battle

import (
	"fmt"

	"metalrain/internal/sim/rules"
)

// Checksum sums up a battle between two ticks.
type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

// Sum returns the checksum of a build's battle. Its terms are added, so their order doesn't matter.
func Sum(r *rules.Rules, build Build) Checksum {
	now, substeps := build.Score().Tick, r.Substeps()
	sum := rules.Hash(int64(rules.TickTerm), int64(now))
	for t := range build.Tanks() {
		sum += rules.Hash(int64(rules.TankTerm), int64(t.ID), int64(t.Position.X), int64(t.Position.Y),
			int64(t.Health), int64(t.Target), int64(t.Radar), int64(t.Reload))
		if t.Motion != nil {
			sum += motionTerm(t.ID, t.Motion)
		}
		if t.Status != nil {
			sum += statusTerms(t.ID, t.Status)
		}
		if t.Orders.Busy() {
			sum += orderTerms(r, t.ID, t.Orders)
		}
	}
	for _, t := range fallenOf(build) {
		sum += rules.Hash(int64(rules.FallenTerm), int64(t.ID), int64(t.Position.X), int64(t.Position.Y))
	}
	if full, ok := build.(FullBuild); ok {
		sum += abilityTerms(full.Ledger())
		if r.Commander != nil {
			sum += commanderTerms(r.Commander, full.Score(), full.Ledger())
		}
	}
	for b := range build.Bullets() {
		age := b.Course.Age(now)
		at := b.Course.Fine(int64(age) * substeps)
		sum += rules.Hash(int64(rules.BulletTerm), int64(b.Shooter), at.X, at.Y, int64(b.Course.Life-age))
		if b.Boost != 0 {
			sum += rules.Hash(int64(rules.BoostTerm), int64(b.Shooter), int64(b.Course.Fired), int64(b.Boost))
		}
	}
	return Checksum(sum)
}

func motionTerm(id rules.ID, m *rules.Motion) uint64 {
	if *m == (rules.Motion{}) {
		return 0
	}
	return rules.Hash(int64(rules.MotionTerm), int64(id), int64(m.Errand), int64(m.Goal.X), int64(m.Goal.Y),
		int64(m.Velocity.X), int64(m.Velocity.Y), m.Push.X, m.Push.Y, int64(m.Leash),
		int64(m.Camp)<<8|int64(m.Late))
}

func statusTerms(id rules.ID, s *rules.Status) (sum uint64) {
	for i, ready := range s.Ready {
		sum += rules.Hash(int64(rules.AbilityTerm), int64(id), int64(i), int64(ready))
	}
	for i, stack := range s.Stacks {
		sum += rules.Hash(int64(rules.BuffTerm), int64(id), int64(i),
			int64(stack.Buff), int64(stack.Left), int64(stack.Due))
	}
	return sum
}

func abilityTerms(ledger *Ledger) (sum uint64) {
	for _, w := range ledger.Wounds {
		sum += rules.Hash(int64(rules.WoundTerm), int64(w.Victim), int64(w.Attacker))
	}
	for i, s := range ledger.Summons {
		sum += rules.Hash(int64(rules.SummonsTerm), int64(i),
			int64(s.Army), int64(s.Effect), int64(s.Count), int64(s.At.X), int64(s.At.Y))
	}
	for _, l := range ledger.Leases {
		sum += rules.Hash(int64(rules.LeaseTerm), int64(l.Tank), int64(l.Due))
	}
	return sum
}

func orderTerms(r *rules.Rules, id rules.ID, o *rules.Orders) (sum uint64) {
	plainMove := rules.Order{Task: rules.Travel, To: o.Queue[0].To}
	if len(o.Queue) == 1 && o.Queue[0] == plainMove && len(r.Walls) == 0 {
		return 0 // the tank's motion says all of that
	}
	var halted int64
	if o.Halted {
		halted = 1
	}
	for i, order := range o.Queue {
		sum += rules.Hash(int64(rules.OrderTerm), int64(id), int64(i), int64(order.Task),
			int64(order.To.X), int64(order.To.Y), int64(order.Quarry), order.Pace, halted)
	}
	if o.Headway != (rules.Headway{}) {
		sum += rules.Hash(int64(rules.OrderTerm), int64(id), o.Headway.Mark, int64(o.Headway.Beats))
	}
	return sum
}

func commanderTerms(terms *rules.Commander, s Score, ledger *Ledger) uint64 {
	sum := rules.Hash(int64(rules.EnergyTerm), s.Spent[rules.Red], s.Spent[rules.Green])
	for i, c := range s.Points[:len(terms.Points)] {
		sum += rules.Hash(int64(rules.PointTerm), int64(i),
			armyIf(c.Held, c.Holder), armyIf(c.Progress > 0, c.Taker), int64(c.Progress))
	}
	if len(terms.Points) > 0 {
		sum += rules.Hash(int64(rules.GroundTerm), s.Earned[rules.Red], s.Earned[rules.Green],
			int64(s.Ahead[rules.Red]), int64(s.Ahead[rules.Green]))
	}
	for i, a := range ledger.Arrivals {
		sum += rules.Hash(int64(rules.ArrivalTerm), int64(i),
			int64(a.Army), int64(a.Kind), int64(a.At.X), int64(a.At.Y), int64(a.Due))
	}
	for army, rally := range s.Rallies {
		if rally.Set {
			sum += rules.Hash(int64(rules.RallyTerm), int64(army), int64(rally.At.X), int64(rally.At.Y))
		}
	}
	return sum
}

// armyIf returns an army's number if it counts, and otherwise −1.
func armyIf(counts bool, army rules.Army) int64 {
	if counts {
		return int64(army)
	}
	return -1
}
