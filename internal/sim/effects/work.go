package effects

import (
	"slices"

	"metalrain/internal/sim/battle"
)

// WorkBound is the most steps that a battle's abilities should take in an average tick. A step is one tank that an
// effect chooses or acts on.
const WorkBound = 2_000_000

const (
	// looksPerStep is how many tanks a search with a preference ranks in the time of a step.
	looksPerStep = 16
	// stepsPerSummons stands for a summons' wait in the ledger, and its search for free ground.
	stepsPerSummons = 60
	// burstTicks is the least ticks that a scan, a wound or a newcomer's start is taken to stand for.
	burstTicks = 10
	// openingTicks is over how many ticks the casts of a battle's first tick are taken to spread. A single slow tick
	// matters less than many, but all its intents must fit in memory at once.
	openingTicks = 5
)

// Load is the work of one ability, buff or kind's radar.
type Load struct {
	Section string // "abilities", "buffs" or "kinds"
	Name    string
	Steps   float64 // in an average tick
}

// Work estimates the steps of an average tick at their worst: every fighter uses its abilities as often as it may, in
// a crowd as dense as tanks can stand. It returns their sum, and the greatest part. It has no say in a battle.
func Work(setup *battle.Setup, fighters Fighters) (steps float64, heaviest Load) {
	e := newEstimate(setup, fighters)
	// A buff's work depends on how often it is applied, perhaps by itself. One that doubles its carriers in each
	// round has reached the largest battle's tanks well within so many.
	const mostRounds = 40
	for range mostRounds {
		before := e.applied
		e.round(before)
		if slices.Equal(e.applied, before) {
			break
		}
	}
	for _, load := range e.loads {
		steps += load.Steps
		if load.Steps > heaviest.Steps {
			heaviest = load
		}
	}
	return steps, heaviest
}
