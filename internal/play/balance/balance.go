// Package balance measures what kinds of tank are worth, by playing battles. It has two measures.
//
// An Appraisal (price.go) puts some tanks of a kind into a mixed army (mix.go), and searches for the energy that a
// rival without them needs to win half of the time (search.go). That gives a fair price, also for a kind that only
// helps others. A Tournament (duel.go) plays each kind alone against each other kind, and so shows what counters what.
//
// Both fight on open ground, in a new formation for every battle (field.go). Start with price.go.
package balance

import (
	"context"
	"iter"
	"sync"

	"golang.org/x/sync/errgroup"

	"metalrain/internal/builds"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Players says how the battles are played. Nothing in it changes a result.
type Players struct {
	Engine  builds.Engine
	Workers int    // how many battles are played at once
	Played  func() // is called after each battle, from one goroutine at a time
}

// outcome is how a battle ended for the first of its two sides.
type outcome int

const (
	lost outcome = iota - 1
	drawn
	won
)

// result is the end of one battle.
type result struct {
	outcome   outcome
	survivors int // of the winner's tanks, leaving out any that were summoned
}

// referee plays battles for jobs that run side by side.
type referee struct {
	Players
	counting sync.Mutex // guards Played, and whatever the jobs add up
}

// job plays some battles, one after another.
type job func(context.Context, *referee) error

// run does the jobs, one on each worker.
func (p Players) run(ctx context.Context, jobs iter.Seq[job]) error {
	p.Engine.Workers = 1 // the cores are better spent on a battle each
	ref := &referee{Players: p}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(p.Workers)
	for next := range jobs {
		if groupCtx.Err() != nil {
			break
		}
		group.Go(func() error { return next(groupCtx, ref) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// fight plays a battle to its end, and gives the result to count, which runs on one goroutine at a time.
func (ref *referee) fight(ctx context.Context, b bout, count func(result)) error {
	setup := b.setup()
	m, err := match.New(setup, ref.Engine)
	if err != nil {
		return err
	}
	defer m.Close()
	for !m.Finished() {
		if err := ctx.Err(); err != nil {
			return err
		}
		m.Step(nil)
	}
	ref.counting.Lock()
	defer ref.counting.Unlock()
	count(b.resultOf(m))
	ref.Played()
	return nil
}

func (b bout) resultOf(m *match.Match) result {
	winner := rules.Red
	switch m.Score().Winner {
	case battle.Draw:
		return result{outcome: drawn}
	case battle.GreenWins:
		winner = rules.Green
	}
	r := result{outcome: lost}
	if b.sideOf(winner) == 0 {
		r.outcome = won
	}
	lastDeployed := rules.ID(m.Setup().Tanks())
	for tank := range m.Tanks() {
		if tank.ID <= lastDeployed {
			r.survivors++
		}
	}
	return r
}
