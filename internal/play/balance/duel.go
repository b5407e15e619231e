package balance

import (
	"context"
	"slices"

	"metalrain/internal/sim/rules"
)

// Tournament is every pair of some kinds.
type Tournament struct {
	Rules   rules.Rules
	Budget  int64
	Battles int // for each pair; even, so that each kind has each side equally often
	Pairs   []Pair
}

// Pair is two armies of one kind each, and how their battles went.
type Pair struct {
	Sides [2]Side
	Draws int
}

// Side is one army of a pair.
type Side struct {
	Kind      rules.KindID
	Name      string
	Tanks     int
	Cost      int64 // of them all
	Wins      int
	Survivors int // added up over its wins
}

// tally is the first side's.
func (p Pair) tally() Tally {
	return Tally{Won: p.Sides[0].Wins, Drawn: p.Draws, Lost: p.Sides[1].Wins}
}

// Swapped returns the pair as its second kind sees it.
func (p Pair) Swapped() Pair { return Pair{[2]Side{p.Sides[1], p.Sides[0]}, p.Draws} }

// Total returns how many battles Play fights.
func (t *Tournament) Total() int { return len(t.Pairs) * t.Battles }

// Play fights all the battles.
// A battle depends only on its pair and its number, and results are only added up, so their order doesn't matter.
func (t *Tournament) Play(ctx context.Context, players Players) error {
	return players.run(ctx, func(yield func(job) bool) {
		for i := range t.Pairs {
			pair := &t.Pairs[i]
			armies := [2]army{pair.Sides[0].army(), pair.Sides[1].army()}
			for number := range t.Battles {
				duel := func(ctx context.Context, ref *referee) error {
					return ref.fight(ctx, bout{&t.Rules, number, armies}, pair.count)
				}
				if !yield(duel) {
					return
				}
			}
		}
	})
}

func (s Side) army() army { return slices.Repeat(army{s.Kind}, s.Tanks) }

func (p *Pair) count(r result) {
	if r.outcome == drawn {
		p.Draws++
		return
	}
	winner := &p.Sides[0]
	if r.outcome == lost {
		winner = &p.Sides[1]
	}
	winner.Wins++
	winner.Survivors += r.survivors
}
