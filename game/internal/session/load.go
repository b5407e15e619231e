package session

import "metalrain/internal/content/config"

// This file has the jobs that load a battle when the player asks for one. Each chooses a config in its own way, and
// all end in a loadResult. In each, running says whether the battle that is to be replaced is running.

// loadResult is how a load has ended: with the config of the runner's new battle, or with an error.
type loadResult struct {
	config    *config.Config
	err       error // if not nil, the runner still has the old battle
	oldLogErr error // why the old battle's log could not be finished
}

func (res loadResult) apply(s *Session) {
	if res.err != nil {
		s.showProblem(res.err)
		return
	}
	s.beginRound(res.config)
	s.sayWarning(res.oldLogErr)
	s.watchFiles(nil)
}

// showProblem shows why a config can't be used, until a save mends it.
func (s *Session) showProblem(err error) {
	s.status.Problem = err.Error()
	s.watchFiles(err)
}

// DismissProblem takes a bad file's error off the screen.
func DismissProblem(s *Session) { s.status.Problem = "" }

// firstBattleJob builds the battle that the session begins with, whose config has been read already.
type firstBattleJob struct{ config *config.Config }

func (j firstBattleJob) run(r *runner) result {
	return firstBattleResult{load: r.load(j.config, false)}
}

type firstBattleResult struct{ load loadResult }

func (res firstBattleResult) apply(s *Session) {
	res.load.apply(s)
	if s.options.Problem != nil {
		s.status.StandIn = true
		s.showProblem(s.options.Problem)
	}
}

// Reload reads the config again and resets the battle. After a bad file nothing has changed.
// A replay starts over.
func Reload(s *Session) {
	switch {
	case s.status.Replay != nil:
		s.playReplay(s.status.Replay)
	case s.commandingRunningMatch():
		s.say(pauseFirst)
	default:
		s.assign(Reloading, resetJob{playlist: s.playlist, running: s.status.Phase == Running})
	}
}

// commandingRunningMatch reports whether the player is in a fight, which one slip of the hand must not end.
func (s *Session) commandingRunningMatch() bool {
	return s.status.Role == Commanding && s.status.Phase == Running
}

const pauseFirst = "To give up this match, pause it first"

// resetJob loads the playlist's current battle again.
type resetJob struct {
	playlist playlist
	running  bool
}

func (j resetJob) run(r *runner) result {
	loaded, err := j.playlist.read(j.playlist.current)
	if err != nil {
		return loadResult{err: err}
	}
	return r.load(loaded, j.running)
}

// Rematch follows a battle that is over with another like it. After a replay of commanders, the player takes command.
func Rematch(s *Session) {
	if s.status.Phase != Over {
		return
	}
	if s.status.Role == Replaying && s.status.Config.Setup.Rules.Commander != nil {
		TakeCommand(s)
	} else {
		Reload(s)
	}
}

// choiceJob loads the battle that was chosen in the picker.
type choiceJob struct {
	playlist playlist
	index    int
	running  bool
}

func (j choiceJob) run(r *runner) result {
	loaded, err := j.playlist.read(j.index)
	if err != nil {
		return loadResult{err: err}
	}
	return otherBattleResult{index: j.index, load: r.load(loaded, j.running)}
}

// otherBattleResult is how a load of another of the playlist's battles has ended.
type otherBattleResult struct {
	index int // of the battle that was tried
	load  loadResult
}

func (res otherBattleResult) apply(s *Session) {
	res.load.apply(s)
	if res.load.err == nil {
		s.playlist.current = res.index
	}
}

// TakeCommand resets to a match against the computer. That is the first to have commanders of the battle that was last
// chosen, the player's own config and the preset.
func TakeCommand(s *Session) {
	underWay := s.status.Phase == Running || s.status.Phase == Paused
	if underWay && s.status.Role != Replaying {
		s.say("Press Backspace first, to leave this battle")
		return
	}
	s.assign(LoadingArena, arenaJob{playlist: s.playlist, running: s.status.Phase == Running})
}

// arenaJob loads a battle that has commanders.
type arenaJob struct {
	playlist playlist
	running  bool
}

func (j arenaJob) run(r *runner) result {
	index := j.playlist.current
	loaded, err := j.playlist.read(index)
	for _, next := range []int{j.playlist.own, j.playlist.arena()} {
		if err == nil && loaded.Setup.Rules.Commander == nil {
			index = next
			loaded, err = j.playlist.read(index)
		}
	}
	if err != nil {
		return loadResult{err: err}
	}
	return otherBattleResult{index: index, load: r.load(loaded, j.running)}
}
