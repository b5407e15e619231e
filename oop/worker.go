package oop

import (
	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// worker is one goroutine's view of the battlefield.
//
// While a loop runs, an object changes only itself and its own slot in the index. Whatever else it wants done, it
// leaves with its worker, and the battlefield collects that when the loop is over. Which worker had which objects
// then decides only the order of some lists, and no rule depends on that order.
type worker struct {
	*battlefield
	scanner *spatial.Scanner

	dueBullets [bulletBatch]*bullet
	flights    [bulletBatch]spatial.Flight

	fired   []bullet
	landed  []*bullet
	hits    []hit
	alerted []*tank

	// Where tanks move.
	jostled     []rules.ID
	anyUnderWay bool

	// In a match between commanders.
	aims []aim

	// In a battle with abilities.
	runner      *effects.Runner
	abilityHits []effects.Hit
	casts       []effects.Cast

	_ threads.Padding
}

// bulletBatch is how many bullets are traced at a time.
const bulletBatch = 32

// loop returns a parallel loop over a range of items.
func (f *battlefield) loop(each func(w *worker, start, end int)) *threads.Loop {
	return f.Loop(func(number, start, end int) { each(f.workers[number], start, end) })
}

// loopOverTanks returns a parallel loop over the living tanks, to be run on tankCount items. Red's come first.
func (f *battlefield) loopOverTanks(each func(w *worker, tanks []*tank)) *threads.Loop {
	return f.loop(func(w *worker, start, end int) {
		red, green := f.armies[rules.Red].tanks, f.armies[rules.Green].tanks
		each(w, red[min(start, len(red)):min(end, len(red))])
		each(w, green[max(start-len(red), 0):max(end-len(red), 0)])
	})
}
