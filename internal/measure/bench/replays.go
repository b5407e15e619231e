package bench

import (
	"context"
	"errors"
	"slices"

	"metalrain/internal/content/config"
	"metalrain/internal/content/replay"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
)

var errNoTicks = errors.New("the replay ends here, so there is nothing to measure")

// Replays are the scripts that the runs play, by their config's Source.
type Replays map[string]*battle.Script

// text returns the replay for a run, with that run's own config in it, or nil if its battle is no replay.
func (r Replays) text(c *config.Config) ([]byte, error) {
	script := r[c.Source]
	if script == nil {
		return nil, nil
	}
	return replay.New(c, script).Text()
}

// AddReplay makes a battle of a replay, in the selected builds. It plays a commanders' match through first, so that
// a broken one shows at once. The runs then check the final checksum alone, and pay for no other in their frames.
func (s Selection) AddReplay(ctx context.Context, replays Replays, r replay.Replay) (Battle, error) {
	configs, err := s.inEachBuild(config.Request{}, r.Config.With)
	if err != nil {
		return nil, err
	}
	if r.LastTick == 0 {
		return nil, r.Fault(r.EndLine, 0, errNoTicks)
	}
	if r.Config.Setup.Rules.Commander != nil {
		if err := playThrough(ctx, &r, configs[0]); err != nil {
			return nil, err
		}
	}
	r.Events = slices.DeleteFunc(slices.Clone(r.Events), func(e battle.Event) bool { return e.Checksum != nil })
	replays[r.Config.Source] = &r.Script
	return configs, nil
}

// playThrough plays a replay to its end, to find any command or checksum that doesn't hold.
func playThrough(ctx context.Context, r *replay.Replay, build *config.Config) error {
	m, err := match.FromScript(r.Config.Setup, &r.Script, build.Engine)
	if err != nil {
		return err
	}
	defer m.Close()
	for !m.Finished() {
		if ctx.Err() != nil {
			return ErrInterrupted
		}
		m.Step(nil)
	}
	return m.Err()
}

// start returns the job's match, and the config that it is played from.
func (j job) start() (*match.Match, *config.Config, error) {
	if j.Replay != nil {
		r, err := replay.Parse(j.Source, j.Replay)
		if err != nil {
			return nil, nil, err
		}
		m, err := match.FromScript(r.Config.Setup, &r.Script, r.Config.Engine)
		return m, r.Config, err
	}
	c, err := config.Parse(j.Source, j.Config)
	if err != nil {
		return nil, nil, err
	}
	m, err := match.New(c.Setup, c.Engine)
	return m, c, err
}
