package session

import (
	"metalrain/internal/measure/matchlog"
	"metalrain/internal/play/opponent"
)

// startBattle leads from Deploying, by way of Starting, to Running.
func (s *Session) startBattle() {
	start := startJob{logOptions: matchlog.Options{
		Dir:     s.options.LogDir,
		Machine: s.options.Machine,
		Command: "play",
		Config:  s.status.Config,
		Window:  s.window,
		VSync:   s.options.VSync,
		Monitor: s.options.Monitor,
	}}
	if s.status.Role == Commanding {
		setup := s.status.Config.Setup
		seed := setup.Rules.Seed + int64(s.status.Round) // so that each rematch goes differently
		start.opponent = opponent.New(setup, Player.Enemy(), s.status.Strength, seed)
		s.status.Faced = s.status.Strength
	}
	s.assign(Starting, start)
}

// startJob brings in the opponent and opens the log, which makes a folder and so may be slow.
type startJob struct {
	opponent   *opponent.Opponent // nil unless the player commands
	logOptions matchlog.Options
}

func (j startJob) run(r *runner) result {
	r.opponent = j.opponent
	if monitor := j.logOptions.Monitor; monitor != nil {
		monitor.ResetMemory() // the peak so far may be an earlier battle's
	}
	var logErr error
	if j.logOptions.Dir != "" {
		r.log, logErr = matchlog.Start(r.recording, j.logOptions)
	}
	return startResult{logDir: r.log.Dir(), logErr: logErr}
}

// startResult sets the battle running, even if it has to do without a log.
type startResult struct {
	logDir string
	logErr error
}

func (res startResult) apply(s *Session) {
	s.status.Phase = Running
	s.status.Log.Dir = res.logDir
	s.reportLogError(res.logErr)
}

// finishJob closes the log of a battle that is over, and sums the battle up, which visits every tank.
type finishJob struct{}

func (finishJob) run(r *runner) result {
	logErr := r.log.Finish()
	res := finishResult{checksum: r.match.Checksum().String(), fault: r.match.Err(), logErr: logErr}
	if r.match.Setup().Rules.Commander != nil {
		res.summary = Summary{Worth: worthOf(r.match), Dealt: r.match.Dealt()}
	}
	return res
}

type finishResult struct {
	checksum string
	summary  Summary
	fault    error // why a replay broke off, or nil
	logErr   error
}

func (res finishResult) apply(s *Session) {
	s.status.Checksum = res.checksum
	s.status.Summary = res.summary
	s.status.Fault = res.fault
	s.reportLogError(res.logErr)
}
