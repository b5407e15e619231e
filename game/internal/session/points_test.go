package session_test

import (
	"slices"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// outpost has a capture point where buyOne puts its tank, far from the enemy.
const outpost = `{"commander": {"energy": 30, "waves": 0, "arena": [400, 20], "zone": 190, "arrivalSeconds": 1,
	"captureSeconds": 1, "victorySeconds": 1, "points": [{"at": [-15, 0], "radius": 2, "energyPerSecond": 1}]},
	"kinds": {"balanced": {"health": 100000}}}`

func TestAPointThatIsTakenIsAnnouncedButNotAfterASeek(t *testing.T) {
	p := newPlayer(t, outpost)
	p.press(buyOne(), session.StartOrPause)
	p.frames(6)
	status := p.Status()
	if !status.Points()[0].HeldBy(session.Player) || status.Notice.Text != "You have taken point A" {
		t.Errorf("the point is %+v, and the notice %q", status.Points()[0], status.Notice.Text)
	}
	p.playOut()
	p.press(session.WatchAgain)
	p.frames(6)
	if notice := p.Status().Notice.Text; notice != "Red has taken point A" {
		t.Errorf("in the replay the notice is %q", notice)
	}
	p.Seek(1)
	p.press(session.StartOrPause)
	p.Seek(90)
	p.press(session.Say(""))
	if !status.Points()[0].Held || status.Notice.Text != "" {
		t.Errorf("after a seek the point is %+v, and the notice %q", status.Points()[0], status.Notice.Text)
	}
}

func TestATankOnItsWayIsShownUntilItLands(t *testing.T) {
	p := newPlayer(t, outpost)
	p.press(buyOne(), session.StartOrPause)
	p.frames(1)
	at := rules.Point{X: -30 * rules.Unit}
	p.press(session.StartOrPause, session.Give(battle.Command{Verb: battle.Buy, At: at}))
	coming := func() bool {
		return slices.ContainsFunc(p.Status().Arrivals, func(a battle.Arrival) bool { return a.At == at })
	}
	if !coming() {
		t.Errorf("in the pause the arrivals are %v", p.Status().Arrivals)
	}
	p.press(session.StartOrPause)
	p.frames(6)
	if coming() || p.Status().Score.Tanks[session.Player] != 2 {
		t.Errorf("later the arrivals are %v, and the tanks %v", p.Status().Arrivals, p.Status().Score.Tanks)
	}
}
