package session

import (
	"time"

	"metalrain/game/internal/view/overview"
	"metalrain/internal/platform/clock"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// tickBudget is how long a frame goes on starting ticks. Those left over are dropped,
// so a build that can't keep up slows the battle instead of falling ever further behind.
const tickBudget = 30 * time.Millisecond

// The most hits and flashes that one frame shows.
const (
	maxImpacts = 4096
	maxFlashes = 256
)

// needsPlay reports whether ticks or an overview are due, or the view shows another area than the one wanted.
// It may be called only while no job is running.
func (s *Session) needsPlay(area rules.Box) bool {
	if s.runner.match == nil {
		return false
	}
	ticksDue := s.ticking() && s.pacer.due() > 0
	overviewDue := s.keepsOverview && s.runner.overviewer.due(s.runner.match.Score(), s.ticking())
	return ticksDue || overviewDue || area != s.view.Area
}

// nextPlayJob takes the ticks that are due from the pacer, and returns the job that plays them.
func (s *Session) nextPlayJob(area rules.Box) playJob {
	next := playJob{
		area:          area,
		inspected:     s.status.Inspected,
		worth:         s.status.Worth,
		keepsOverview: s.keepsOverview,
		ticking:       s.ticking(),
	}
	if next.ticking {
		next.ticks = s.pacer.take()
	}
	return next
}

// playJob plays some ticks, which may be none, and then gathers all that a frame shows of the battle.
type playJob struct {
	ticks         int
	area          rules.Box
	inspected     *Inspection // as it was last seen
	worth         WorthHistory
	keepsOverview bool
	ticking       bool // whether time passes in the battle, even if no tick is due
}

func (j playJob) run(r *runner) result { return j.play(r) }

func (j playJob) play(r *runner) playResult {
	played := r.playTicks(j.ticks, j.area, &j.worth)
	if played.ticks > 0 {
		r.spans = r.match.Timeline(r.spans[:0])
	}
	r.leases.vanish(&r.impacts, r.match.Score().Tick)
	r.leases.update(r.match)
	r.ground.update(r.match)
	if j.keepsOverview && r.overviewer.due(r.match.Score(), j.ticking) {
		r.overviewer.look(r.match, r.ground.box)
	}
	r.view.Reset(j.area)
	r.match.Fill(&r.view)
	return playResult{
		played:    played,
		finished:  r.match.Finished(),
		score:     r.match.Score(),
		ground:    r.ground.box,
		overview:  r.overviewer.latest,
		arrivals:  r.match.Arrivals(),
		orders:    r.orders(),
		ranges:    r.scaledRanges(),
		inspected: r.inspect(j.inspected),
		worth:     j.worth,
		view:      r.view,
		impacts:   r.impacts,
		spans:     r.spans,
	}
}

// playTicks steps the match until the ticks are played or the budget is used up, and gathers the impacts in an area.
func (r *runner) playTicks(ticks int, area rules.Box, worth *WorthHistory) tickTimes {
	clearImpacts(&r.impacts)
	r.impacts.Area = area
	if setup := r.match.Setup(); setup.Tanks() <= maxImpacts {
		// There is room for every hit, so tanks that fall out of sight leave wrecks too.
		r.impacts.Area = setup.Rules.Arena()
	}

	var played tickTimes
	start := clock.Now()
	for played.ticks < ticks && !r.match.Finished() {
		if r.opponent != nil {
			r.opponent.Play(r.match)
		}
		worth.note(r.match)
		took := r.step(r.match, &r.impacts)
		played.add(tickTimes{ticks: 1, took: took, timings: r.match.Timings()})
		if clock.Now()-start >= r.budget {
			break
		}
	}
	return played
}

// playResult is the battle after a playJob.
type playResult struct {
	played    tickTimes
	finished  bool
	score     battle.Score
	ground    rules.Box
	overview  *overview.Overview
	arrivals  []battle.Arrival
	orders    map[rules.ID][]rules.Order
	ranges    map[rules.ID]int64
	inspected *Inspection
	worth     WorthHistory

	// These are the runner's buffers. The session copies the impacts, and gives its own view and spans in exchange for
	// the other two, so that no frame allocates or copies a list of tanks.
	view    battle.View
	impacts battle.Impacts
	spans   []battle.Span // of the last tick, if any was played
}

func (res playResult) apply(s *Session) {
	s.runner.view = s.view
	s.view = res.view
	s.impacts.List = appendWhatFits(s.impacts.List, res.impacts.List)
	s.impacts.Flashes = appendWhatFits(s.impacts.Flashes, res.impacts.Flashes)

	before := s.status.Score
	s.status.Score = res.score
	s.status.Worth = res.worth
	s.status.Ground = res.ground
	s.status.Overview = res.overview
	s.status.Arrivals = res.arrivals
	s.status.Orders = res.orders
	s.status.Ranges = res.ranges
	s.status.Inspected = res.inspected
	if res.played.ticks > 0 {
		s.showTimeline(res.spans)
		s.meter.addTicks(res.played, &s.status)
		s.announcePoints(&before)
	}
	if res.finished {
		s.status.Phase = Over
	}
}

// showTimeline makes the runner's spans those of the last tick, and gives it the old ones to fill.
func (s *Session) showTimeline(spans []battle.Span) {
	s.runner.spans = s.status.LastTick.Spans
	s.status.LastTick = Timeline{Tick: s.status.Score.Tick, Engine: s.status.Engine, Spans: spans}
}

func newImpacts() battle.Impacts {
	return battle.Impacts{List: make([]battle.Impact, 0, maxImpacts), Flashes: make([]battle.Flash, 0, maxFlashes)}
}

// clearImpacts empties the lists, and keeps their room.
func clearImpacts(impacts *battle.Impacts) {
	impacts.List = impacts.List[:0]
	impacts.Flashes = impacts.Flashes[:0]
}

// appendWhatFits appends as much as the list's capacity has room for.
func appendWhatFits[T any](list, more []T) []T {
	room := cap(list) - len(list)
	return append(list, more[:min(len(more), room)]...)
}
