package session

import (
	"time"

	"metalrain/internal/content/config"
	"metalrain/internal/measure/matchlog"
	"metalrain/internal/play/match"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// runner is the match and all that reads it. It belongs to the running job, or to the game loop when there is none.
// Only its logQueue is safe at any time.
type runner struct {
	match     *match.Match // nil until the first battle is built
	recording *match.Recording
	log       *matchlog.Log // nil before the start and without a log, when its methods do nothing
	logQueue  logQueue

	opponent      *opponent.Opponent // nil unless the player commands
	openingOrders []battle.Command   // the player's orders before the first tick
	inspected     rules.ID           // the tank that the inspector shows, or 0
	ground        groundTracker
	overviewer    overviewer
	leases        leases

	// A job fills these buffers while the game loop draws from the Session's own.
	view    battle.View
	impacts battle.Impacts
	spans   []battle.Span

	// Tests replace these two, so that no clock decides what they see.
	step   func(*match.Match, *battle.Impacts) time.Duration
	budget time.Duration
}

func newRunner() *runner {
	return &runner{step: (*match.Match).Step, budget: tickBudget, impacts: newImpacts()}
}

// load builds a config's battle in place of this one. If that fails, this one stays. running says whether it is
// running, so that its log must then go on.
func (r *runner) load(next *config.Config, running bool) loadResult {
	r.log.Pause(true) // this battle must not be charged with the next one's time and memory
	built, err := match.New(next.Setup, next.Engine)
	if err != nil {
		if running {
			r.log.Pause(false)
		}
		return loadResult{err: err}
	}
	return loadResult{config: next, oldLogErr: r.replaceMatch(built)}
}

// replaceMatch closes this battle and takes on the next. Its error is the old battle's log's.
func (r *runner) replaceMatch(next *match.Match) error {
	logErr := r.closeMatch()
	r.match = next
	r.recording = match.Record(next)
	r.ground = groundTracker{box: next.Setup().Bounds()}
	// The frames that ended during a tick must reach the log before that tick does. Observers are called in the order
	// in which they came, and the log comes only when the battle starts.
	next.Observe(match.Observer{AfterTick: func(time.Duration) { r.flushLog() }})
	return logErr
}

// closeMatch finishes the log, stops the workers and forgets the battle. Its error is the log's.
func (r *runner) closeMatch() error {
	logErr := r.log.Finish()
	if r.match != nil {
		r.match.Close()
	}
	r.match = nil
	r.log = nil
	r.opponent = nil
	r.openingOrders = nil
	r.inspected = 0
	r.overviewer = overviewer{}
	r.leases = leases{}
	r.view = battle.View{} // the old one may have room for a million tanks
	return logErr
}
