package hud

import (
	"strings"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/rules"
)

func TestACommanderNearTheEndIsToldWhatToDo(t *testing.T) {
	loaded, err := config.Load(config.Request{Preset: "commander"})
	if err != nil {
		t.Fatal(err)
	}
	red, green := rules.Control{Held: true, Holder: rules.Red}, rules.Control{Held: true, Holder: rules.Green}
	for _, c := range []struct {
		name          string
		tanks, coming [2]int
		point         rules.Control
		ahead         rules.Tick // the computer's
		spent         int64
		want          string // how the message begins
	}{
		{name: "only a point", tanks: [2]int{0, 9}, point: red, want: "No tanks left: buy some now"},
		{name: "no energy", tanks: [2]int{0, 9}, point: red, spent: 117, want: "No tanks left: buy one as soon"},
		{name: "a tank on its way", tanks: [2]int{0, 9}, coming: [2]int{1, 0}, point: red},
		{name: "the enemy has only a point", tanks: [2]int{9, 0}, point: green, want: "The computer has no tanks"},
		{name: "few tanks and no point", tanks: [2]int{2, 9}, point: green, want: "Only 2 tanks"},
		{name: "an army and no point", tanks: [2]int{9, 9}, point: green},
		{name: "the last minute", tanks: [2]int{9, 9}, point: green, ahead: 13500, want: "The computer wins in 0:45"},
		{name: "its clock has stopped", tanks: [2]int{9, 9}, point: red, ahead: 13500},
	} {
		status := &session.Status{Config: loaded, Role: session.Commanding, Phase: session.Running}
		score := &status.Score
		score.Tanks, score.Coming, score.Points[0] = c.tanks, c.coming, c.point
		score.Bought[rules.Red], score.Spent[rules.Red] = 10, c.spent
		score.Ahead[rules.Green] = c.ahead
		if got := plight(status); !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		status.Role = session.Replaying
		if got := plight(status); got != "" {
			t.Errorf("%s: a replay says %q", c.name, got)
		}
	}
}
