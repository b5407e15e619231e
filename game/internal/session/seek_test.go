package session_test

import (
	"slices"
	"testing"
	"time"

	"metalrain/game/internal/session"
	"metalrain/internal/builds"
	"metalrain/internal/sim/rules"
)

// newViewer plays a match and starts its replay. It also returns how the match ended.
func newViewer(t *testing.T) (*player, session.Status) {
	t.Helper()
	p := newPlayer(t, duel)
	p.press(buyOne(), session.StartOrPause)
	p.playOut()
	played := *p.Status()
	p.press(session.WatchAgain)
	return p, played
}

func TestAReplayEndsTheSameAfterSeekingAndItsLogStopsAtTheFirstSeek(t *testing.T) {
	p, played := newViewer(t)
	last := played.Score.Tick
	p.frames(2)
	p.Seek(last - 30)
	p.frames(2)
	p.expect(session.Running, last-30+12)
	p.Seek(90)
	p.Seek(5) // as in a drag
	p.press(session.UseBuild(builds.OOP))
	p.expect(session.Running, 5)
	p.playOut()

	p.Seek(40)
	p.frames(2)
	p.expect(session.Paused, 40)
	if !p.Status().Log.Ended {
		t.Error("the log still counts as being written")
	}
	if sum := p.Status().Checksum; sum != "" {
		t.Errorf("in mid-battle the final checksum is %s", sum)
	}
	p.Seek(last)
	p.frames(3)
	p.expect(session.Over, last)
	if status := p.Status(); status.Checksum != played.Checksum || status.Fault != nil || status.Log.Err != nil {
		t.Errorf("ended with %+v, want the checksum %s", status, played.Checksum)
	}

	run, ticks := readLog(t, p.Status().Log.Dir)
	if !slices.Equal(ticks, []int{12, 12}) || run.Result.Ticks != 24 || run.Result.Complete || len(run.Segments) != 1 {
		t.Errorf("frames of %v ticks in %d segments, and the result %+v", ticks, len(run.Segments), run.Result)
	}
}

func TestALongSeekLetsFramesAndKeysThrough(t *testing.T) {
	p, _ := newViewer(t)
	p.SetLimits(time.Hour, 0) // one tick a frame
	p.Seek(10)
	p.frames(3)
	p.press(session.StartOrPause)
	p.expect(session.Paused, 4)
	p.frames(20)
	p.expect(session.Paused, 10)
}

func TestAComparisonStopsASeek(t *testing.T) {
	p, _ := newViewer(t)
	p.SetLimits(time.Hour, 0) // one tick a frame
	p.Seek(50)
	p.frames(3)
	p.press(session.Compare)
	p.frames(5)
	p.expect(session.Paused, 3)
}

func TestTheTimelineFollowsASeek(t *testing.T) {
	p, _ := newViewer(t)
	p.frames(2)
	p.press(session.StartOrPause)
	for _, tick := range []rules.Tick{101, 1, 0} {
		p.Seek(tick)
		p.frames(1)
		if last := p.Status().LastTick; last.Tick != tick || (len(last.Spans) > 0) != (tick > 0) {
			t.Errorf("at tick %d the timeline has %d spans of tick %d", tick, len(last.Spans), last.Tick)
		}
	}
}
