package match

import (
	"fmt"

	"metalrain/internal/builds"
	"metalrain/internal/platform/version"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// playback is how far a match has got in its script.
type playback struct {
	*battle.Script
	next   int        // the index of the first event that has not been taken
	agreed rules.Tick // the last tick whose checksum was right
	ended  bool       // the final checksum has been checked
	err    error      // why the replay can't go on

	bookmarks bookmarks
}

// FromScript returns a match that gives itself a script's commands and checks its checksums.
// It has obeyed those of tick 0 already. Step it until it is Finished, and then ask for Err.
func FromScript(setup *battle.Setup, script *battle.Script, engine builds.Engine) (*Match, error) {
	m, err := New(setup, engine)
	if err != nil {
		return nil, err
	}
	m.rewind(script)
	if m.Err() != nil {
		m.Close()
		return nil, m.Err()
	}
	return m, nil
}

// Script returns the script that the match plays, or nil.
func (m *Match) Script() *battle.Script {
	if m.playback == nil {
		return nil
	}
	return m.playback.Script
}

// Finished reports whether the battle is over, or its replay has ended or failed.
func (m *Match) Finished() bool {
	score := m.Score()
	if score.Over() {
		return true
	}
	p := m.playback
	return p != nil && (p.err != nil || score.Tick >= p.LastTick)
}

// Err says why a replay can't go on, or why its end is not the recorded one, with the tick. Otherwise it is nil.
// The first call at the replay's last tick takes the final checksum, which visits every tank.
func (m *Match) Err() error {
	p := m.playback
	if p == nil {
		return nil
	}
	// The final checksum waits until here, since in a large battle it would spoil the last frame's time.
	if p.err == nil && !p.ended && m.Score().Tick == p.LastTick {
		p.ended = true
		if p.Final != nil {
			p.err = m.checkChecksum(*p.Final, p.EndLine)
		}
	}
	return p.err
}

func (m *Match) rewind(script *battle.Script) {
	m.playback = &playback{Script: script}
	m.followScript()
}

// followScript takes the script's events of the present tick.
func (m *Match) followScript() {
	p := m.playback
	score := m.Score()
	for p.err == nil && p.next < len(p.Events) && p.Events[p.next].Tick == score.Tick {
		p.err = m.takeEvent(&p.Events[p.next])
		p.next++
	}
	if p.err == nil && score.Over() && score.Tick < p.LastTick {
		err := fmt.Errorf("the battle is over, but the replay goes on to tick %d; %s", p.LastTick, p.likelyCause())
		p.err = p.Fault(p.EndLine, score.Tick, err)
	}
}

// takeEvent checks an event's checksum, or carries out its command.
func (m *Match) takeEvent(event *battle.Event) error {
	if event.Checksum != nil {
		return m.checkChecksum(*event.Checksum, event.Line)
	}
	if refusal := m.obey(event.Command); refusal != nil {
		err := fmt.Errorf("%s can't %s: %w", event.Army, m.wordCommand(event.Command), refusal)
		return m.playback.Fault(event.Line, event.Tick, err)
	}
	return nil
}

// checkChecksum compares the battle with the checksum that a line of the replay has for it.
func (m *Match) checkChecksum(recorded battle.Checksum, line int) error {
	p := m.playback
	now := m.Score().Tick
	if sum := m.Checksum(); sum != recorded {
		err := fmt.Errorf("the battle's checksum is %s, but the replay has %s; %s", sum, recorded, p.likelyCause())
		return p.Fault(line, now, err)
	}
	p.agreed = now
	return nil
}

// likelyCause says why a battle may have parted from its replay.
func (p *playback) likelyCause() string {
	cause := "the file has been edited"
	if p.agreed > 0 {
		cause = fmt.Sprintf("they agreed at tick %d, so %s", p.agreed, cause)
	}
	if p.Version != version.String() {
		cause += fmt.Sprintf(", or version %.40q, which recorded it, has other rules", p.Version)
	}
	return cause
}

// wordCommand returns a command as the end of a sentence: "move tank 7".
func (m *Match) wordCommand(c battle.Command) string {
	switch c.Verb {
	case battle.Buy:
		return fmt.Sprintf("buy a %q tank", m.setup.Rules.Kinds[c.Kind].Name)
	case battle.Attack:
		return fmt.Sprintf("attack tank %d with tank %d", c.Target, c.Tank)
	case battle.AttackMove:
		return fmt.Sprintf("attack-move tank %d", c.Tank)
	case battle.Rally:
		return "set its rally point"
	case battle.NoRally:
		return "clear its rally point"
	default:
		return fmt.Sprintf("%s tank %d", c.Verb, c.Tank)
	}
}
