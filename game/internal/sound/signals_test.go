package sound

import (
	"maps"
	"slices"
	"testing"
	"time"

	"metalrain/game/internal/session"
	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/rules"
)

// expect shows the frame, and checks that it cues just these sounds, which are given in ascending order.
func (l *listener) expect(when string, want ...clips.ID) {
	l.t.Helper()
	if got := slices.Sorted(maps.Keys(l.cued())); !slices.Equal(got, want) {
		l.t.Errorf("%s: got the sounds %v, want %v", when, got, want)
	}
}

func TestOrdersAreAcknowledgedOnce(t *testing.T) {
	l := newListener(t, "commander", t.TempDir())
	status := l.frame.Status
	status.Role = session.Commanding

	l.frame.Pings = []guides.Ping{{}}
	l.expect("a move", clips.Move)
	l.frame.Pings = []guides.Ping{{Age: time.Millisecond}, {Hostile: true}}
	l.expect("an attack", clips.Attack)
	l.frame.Pings = nil
	l.Stopped()
	l.expect("a stop", clips.Stop)
	status.Score.Bought[session.Player]++
	l.expect("a purchase", clips.Purchase)
	status.Score.Bought[session.Player.Enemy()]++
	l.expect("the enemy's purchase")
}

func TestEachWaveHasOneAlert(t *testing.T) {
	l := newListener(t, "commander", t.TempDir())
	terms := l.frame.Status.Config.Setup.Rules.Commander
	score := &l.frame.Status.Score
	for range terms.Waves {
		score.Tick += terms.WaveTicks - 1
		l.expect("just before a wave")
		score.Tick++
		l.expect("a wave", clips.Wave)
	}
	score.Tick += terms.WaveTicks
	l.expect("after the last wave")
}

func TestAnArmyNearItsEndHasOneAlert(t *testing.T) {
	l := newListener(t, "commander", t.TempDir())
	status := l.frame.Status
	tanks := &status.Score.Tanks
	shrink := func(army rules.Army, sizes ...int) {
		for _, tanks[army] = range sizes {
			l.expect("too early or too late")
		}
	}
	shrink(rules.Green, 20, 5)
	tanks[rules.Green] = 4
	l.expect("a fifth is left", clips.LastStand)
	shrink(rules.Green, 3, 9, 4, 10)
	tanks[rules.Green] = 4
	l.expect("a fifth is left again", clips.LastStand)

	status.Role = session.Commanding
	shrink(rules.Green, 20, 1) // the enemy
	status.Phase = session.Deploying
	shrink(rules.Red, 20, 1) // taken back
	status.Phase = session.Running
	shrink(rules.Red, 1, 20)
	tanks[rules.Red] = 1
	l.expect("the player's end", clips.LastStand)

	shrink(rules.Red, 20)
	tanks[rules.Red] = 0
	l.expect("all fall at once, and the match goes on", clips.LastStand)
	status.Phase = session.Over
	shrink(rules.Red, 20, 0) // too late for a warning
	status.Phase = session.Running

	shrink(rules.Red, 20)
	status.Round++
	shrink(rules.Red, 2) // a smaller battle
}

func TestAPointThatChangesHandsIsHeardOnce(t *testing.T) {
	l := newListener(t, "commander", t.TempDir())
	status := l.frame.Status
	status.Role = session.Commanding
	hand := func(point int, to rules.Army) { status.Score.Points[point] = rules.Control{Held: true, Holder: to} }

	hand(0, session.Player)
	l.expect("a point is taken", clips.PointTaken)
	l.expect("it is still held")
	hand(1, session.Player.Enemy())
	l.expect("the enemy takes a free one")
	hand(0, session.Player.Enemy())
	l.expect("the player's is lost", clips.PointLost)

	status.Role = session.Replaying
	hand(0, rules.Red)
	l.expect("one changes hands in a replay", clips.PointTaken)
	hand(0, rules.Green)
	status.Jumps++
	l.expect("a seek passes over that")
}
