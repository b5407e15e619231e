package hud

import (
	"slices"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestDamageIsListedFromTheMostAndLosesNoneToALongList(t *testing.T) {
	var kinds []rules.Kind
	for _, name := range "abcdefgh" {
		kinds = append(kinds, rules.Kind{Name: string(name)})
	}
	got := damageByKind(battle.Dealt{{1, 0, 30, 4, 50, 6, 70, 0}, {1, 0, 0, 40, 0, 0, 0, 3}}, kinds)
	want := []tally{
		{"G", [2]int64{70, 0}}, {"E", [2]int64{50, 0}}, {"D", [2]int64{4, 40}},
		{"C", [2]int64{30, 0}}, {"F", [2]int64{6, 0}}, {"2 others", [2]int64{1, 4}},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if rows := damageByKind(battle.Dealt{}, kinds); len(rows) > 0 {
		t.Errorf("before the match is summed up, the rows are %v", rows)
	}
}

func TestTheGraphOfWorthEndsAtTheLastTick(t *testing.T) {
	g := newWorthGraph(&session.Status{
		Score:    battle.Score{Tick: session.WorthInterval * 5 / 4},
		Checksum: "known",
		Worth:    session.WorthHistory{{10, 20}, {40, 20}},
		Summary:  session.Summary{Worth: session.Worth{30, 0}},
	})
	for entry, want := range []flat.Vec{flat.V(0, 30), flat.V(80, 0), flat.V(100, 10)} {
		if got := g.place(flat.R(0, 0, 100, 40), entry, rules.Red); got != want {
			t.Errorf("entry %d is at %v, want %v", entry, got, want)
		}
	}
}

func TestTheResultSaysWhyTheMatchEnded(t *testing.T) {
	for _, c := range []struct {
		winner battle.Winner
		ending battle.Ending
		want   string
	}{
		{battle.GreenWins, battle.ByGround, "The ground decided it at 2:00: green held more points for 1:30"},
		{battle.GreenWins, battle.ByTime, "Time ran out at 2:00: green held more points for longer, 1:30 against 0:10"},
		{battle.Draw, battle.ByTime, "Time ran out at 2:00"},
		{battle.GreenWins, battle.ByElimination, "3 green tanks left standing after 2:00"},
		{battle.RedWins, battle.ByElimination, "Both armies fell at 2:00, but red had tanks on their way"},
		{battle.Draw, battle.ByElimination, "Both armies fell at 2:00"},
	} {
		score := battle.Score{Tick: 7200, Tanks: [2]int{0, 3}, Ahead: [2]rules.Tick{600, 5400}}
		score.Winner, score.Ending = c.winner, c.ending
		if got := outcome(score, false); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEliminationAmongPointsNamesThePointsToo(t *testing.T) {
	for winner, want := range map[battle.Winner]string{
		battle.RedWins: "At 2:00 green had neither a tank nor a point left",
		battle.Draw:    "At 2:00 neither side had a tank or a point left",
	} {
		score := battle.Score{Tick: 7200, Winner: winner, Ending: battle.ByElimination}
		if got := outcome(score, true); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheDebriefLeavesTheStripAndTheSeekBarInSight(t *testing.T) {
	for _, window := range []flat.Rect{{W: 640, H: 400}, {W: 1280, H: 720}} {
		l := newLayout(window, 1, contents{role: session.Replaying, hasPoints: true, hasSidebar: true})
		room := l.debriefRoom()
		if room.H < 440 || !room.Clip(l.groundStrip()).Empty() || !room.Clip(replayCard(l.bar())).Empty() {
			t.Errorf("in %v the debrief has the room %v", window, room)
		}
	}
}
