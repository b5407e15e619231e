package effects

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// Gate lets summoned tanks into a battle, a batch at a time. It keeps nothing from one batch to the next but memory.
type Gate struct {
	rules     *rules.Rules
	index     *spatial.Index
	surveyor  *spatial.Surveyor
	armyLimit int
	ids       idSource

	plots     []rules.Point
	newcomers []battle.Tank
}

// NewGate returns a battle's Gate, or nil if nothing can be summoned in it.
func NewGate(setup *battle.Setup, index *spatial.Index) *Gate {
	if !setup.Rules.Uses.Summons {
		return nil
	}
	return &Gate{
		rules: &setup.Rules, index: index, surveyor: index.NewSurveyor(), armyLimit: setup.ArmyLimit(),
		ids: idSource{index: index, ceiling: rules.ID(setup.MostTanks())},
	}
}

// Admit answers the summons that are waiting, if it is time to. A build calls it last in every tick, even on nil.
// A tank for which there is no free ground, or no room in its army, doesn't come.
func (g *Gate) Admit(build battle.FullBuild) {
	if g == nil {
		return
	}
	score, ledger := build.Score(), build.Ledger()
	tanks := score.Tanks[rules.Red] + score.Tanks[rules.Green]
	if len(ledger.Summons) == 0 || score.Over() || !rules.SummonsJoin(score.Tick, tanks) {
		return
	}
	g.begin(build)
	room := [2]int{g.armyLimit - score.Strength(rules.Red), g.armyLimit - score.Strength(rules.Green)}
	for _, summons := range ledger.Summons {
		if count := min(int(summons.Count), room[summons.Army]); count > 0 {
			room[summons.Army] -= g.answer(summons, count, &score, ledger)
		}
	}
	ledger.Summons = ledger.Summons[:0]
	score.Calls = [2]int{}
	slices.SortFunc(ledger.Leases, compareLeases)
	build.SetScore(score)
	if len(g.newcomers) > 0 {
		build.Enlist(g.newcomers)
	}
}

// begin makes ready for a batch.
func (g *Gate) begin(build battle.FullBuild) {
	ledger := build.Ledger()
	g.newcomers = g.newcomers[:0]
	g.ids.begin(build)
	g.surveyor.Reset()
	for _, arrival := range ledger.Arrivals {
		g.surveyor.Claim(arrival.At)
	}
	// A dead tank's lease must not pass to a newcomer that gets its id.
	isVoid := func(lease battle.Lease) bool { return !g.index.Alive(g.index.Slot(lease.Tank)) }
	ledger.Leases = slices.DeleteFunc(ledger.Leases, isVoid)
}

// answer adds up to so many of a summons' tanks to the batch, and returns how many.
func (g *Gate) answer(summons battle.Summons, count int, score *battle.Score, ledger *battle.Ledger) int {
	effect := &g.rules.Effects[summons.Effect]
	g.plots = g.surveyor.Find(g.plots[:0], summons.At, summons.Army, count)
	for _, at := range g.plots {
		id := g.ids.next(score)
		g.newcomers = append(g.newcomers, battle.NewTank(g.rules, id, summons.Army, effect.Kind, at))
		if effect.LifeTicks > 0 {
			ledger.Leases = append(ledger.Leases, battle.Lease{Tank: id, Due: score.Tick + effect.LifeTicks})
		}
	}
	score.Summoned[summons.Army] += len(g.plots)
	return len(g.plots)
}

func compareLeases(a, b battle.Lease) int {
	return cmp.Or(cmp.Compare(a.Due, b.Due), cmp.Compare(a.Tank, b.Tank))
}
