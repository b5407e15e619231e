package balance

import (
	"context"
	"slices"

	"metalrain/internal/sim/rules"
)

// Appraisal finds a fair price for each of some kinds.
type Appraisal struct {
	Rules   rules.Rules
	Budget  int64
	Battles int // for each kind at equal cost. The search for its price takes about as many again
	Trials  []Trial
}

// Trial is a mixed army with some tanks of one kind, against rivals that have the same mix without them.
type Trial struct {
	Kind  rules.KindID
	Name  string
	Cost  int64 // of one tank
	Tanks int
	Even  Tally // the battles in which the rival has the same energy

	company  mix
	rest     int64 // the energy that the army spends on its company
	searches []search
}

// Total returns how many battles Play fights.
func (a *Appraisal) Total() int {
	searches := a.Trials[0].searches
	return len(a.Trials) * (a.Battles + len(searches)*searches[0].length)
}

// Play fights all the battles. Each search plays its own in order, and the others are only added up, so the workers
// change nothing.
func (a *Appraisal) Play(ctx context.Context, players Players) error {
	return players.run(ctx, func(yield func(job) bool) {
		for i := range a.Trials {
			t := &a.Trials[i]
			for k := range t.searches {
				if !yield(a.searchJob(t, k)) {
					return
				}
			}
			for number := range a.Battles {
				if !yield(a.evenJob(t, number)) {
					return
				}
			}
		}
	})
}

func (a *Appraisal) evenJob(t *Trial, number int) job {
	return func(ctx context.Context, ref *referee) error {
		return ref.fight(ctx, a.bout(t, number, a.Budget*milli), t.Even.count)
	}
}

// searchJob plays a trial's search number k. Its battles are numbered after those of the searches before it.
func (a *Appraisal) searchJob(t *Trial, k int) job {
	return func(ctx context.Context, ref *referee) error {
		s := &t.searches[k]
		for number := a.Battles + k*s.length; !s.done(); number++ {
			if err := ref.fight(ctx, a.bout(t, number, s.energy), s.count); err != nil {
				return err
			}
		}
		return nil
	}
}

// bout buys the armies of one battle, in which the rival has so many thousandths of energy.
func (a *Appraisal) bout(t *Trial, number int, rivalEnergy int64) bout {
	seed := seedOf(&a.Rules, number)
	own := slices.Repeat(army{t.Kind}, t.Tanks)
	own = append(own, t.company.buy(&a.Rules, seed, t.rest*milli)...)
	rival := t.company.buy(&a.Rules, seed, rivalEnergy)
	return bout{&a.Rules, number, [2]army{own, rival}}
}

// fairPrice is the energy that the rival needs, beyond the army's company, for each tank of the kind.
func (t *Trial) fairPrice() estimate {
	perTank := func(energy float64) float64 { return (energy - float64(t.rest)) / float64(t.Tanks) }
	rival := combine(t.searches)
	return estimate{perTank(rival.value), perTank(rival.low), perTank(rival.high)}
}
