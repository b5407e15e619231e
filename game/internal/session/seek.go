package session

import (
	"metalrain/internal/platform/clock"
	"metalrain/internal/sim/rules"
)

// seekBudgets is how many times the budget for ticks a frame spends on seeking. That is just short of longestWait.
const seekBudgets = 3

// Seek takes a replay to a tick. It is no Action, since those queue up, and of a drag's ticks only the last one counts.
// A long way takes several frames, during which actions are obeyed as usual.
func (s *Session) Seek(to rules.Tick) { s.status.Seeking = &to }

// needsSeek reports whether a seek is wanted and can be done. A replay with a fault may not even have a match.
func (s *Session) needsSeek() bool {
	return s.status.Seeking != nil && s.status.Role == Replaying && s.status.Fault == nil
}

func (s *Session) nextSeekJob(area rules.Box) seekJob {
	look := playJob{area: area, worth: s.status.Worth, keepsOverview: s.keepsOverview}
	return seekJob{to: *s.status.Seeking, look: look}
}

// seekJob goes toward a tick for as long as a frame can wait, and then looks at the battle.
type seekJob struct {
	to   rules.Tick
	look playJob // which plays no ticks
}

func (j seekJob) run(r *runner) result {
	// A log says how one battle ran, from its first tick on. With ticks left out or played twice it would mislead.
	res := seekResult{to: j.to, endedLog: r.log != nil && !r.match.Finished(), logErr: r.log.Finish()}
	r.log = nil

	deadline := clock.Now() + seekBudgets*r.budget
	j.look.worth.note(r.match)
	res.arrived = r.match.Seek(j.to, func() bool {
		res.stepped = true
		j.look.worth.note(r.match)
		return clock.Now() < deadline
	})
	if res.stepped {
		r.spans = r.match.Timeline(r.spans[:0])
	}

	// These two wait for a later tick, which may now be far off.
	r.ground.nextLook = 0
	r.overviewer.abandon()
	res.seen = j.look.play(r)
	return res
}

type seekResult struct {
	to       rules.Tick
	arrived  bool
	stepped  bool // whether it computed the tick that it stands at, so that this has a timeline
	endedLog bool // whether a log was being written until now
	logErr   error
	seen     playResult
}

func (res seekResult) apply(s *Session) {
	if res.arrived && *s.status.Seeking == res.to { // the player may have chosen another tick meanwhile
		s.status.Seeking = nil
	}
	s.status.Jumps++
	s.status.Log.Ended = s.status.Log.Dir != ""
	s.status.Checksum = ""
	if s.status.Phase == Over {
		s.status.Phase = Paused // unless what is seen is the end again
	}
	s.pacer = pacer{}
	s.meter = meter{}
	clearImpacts(&s.impacts)
	res.seen.apply(s)
	if res.stepped {
		s.showTimeline(res.seen.spans)
	} else if s.status.LastTick.Tick != s.status.Score.Tick {
		s.status.LastTick = Timeline{}
	}
	if res.endedLog {
		s.say("The log ends where you began to seek")
	}
	s.reportLogError(res.logErr)
}
