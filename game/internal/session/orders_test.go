package session_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"metalrain/game/internal/session"
	"metalrain/internal/builds"
	"metalrain/internal/content/replay"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const duel = `{"commander": {"energy": 30, "waves": 0, "arena": [40, 20], "zone": 10}, "timeLimitSeconds": 60}`

func buyOne() session.Action {
	return session.Give(battle.Command{Verb: battle.Buy, At: rules.Point{X: -15 * rules.Unit}})
}

func (p *player) playOut() {
	for p.Status().Phase != session.Over {
		p.frames(1)
	}
	p.frames(2) // for the checksum
}

func TestAMatchNeedsATankAndOutlastsASlipOfTheHand(t *testing.T) {
	p := newPlayer(t, duel)
	p.press(session.StartOrPause)
	p.expect(session.Deploying, 0)
	p.press(buyOne(), session.NextStrength, session.StartOrPause)
	p.press(session.Reload, session.TogglePicker, session.Rematch, session.Face(opponent.Easy))
	p.expect(session.Running, 12)
	status := p.Status()
	if status.Picker != nil {
		t.Error("the picker covers a running match")
	}
	if status.Faced != opponent.Hard || status.Strength != opponent.Hard || status.Score.Tanks[rules.Green] == 0 {
		t.Errorf("against %s, then %s, with the score %+v", status.Faced, status.Strength, status.Score)
	}
}

func TestAMatchIsWatchedAgainAndThenPlayedAgain(t *testing.T) {
	p := newPlayer(t, duel)
	p.press(buyOne(), session.StartOrPause)
	p.playOut()
	played := *p.Status()

	p.press(session.UseBuild(builds.OOP), session.WatchAgain, buyOne(), session.Faster)
	p.playOut()
	status := p.Status()
	if status.Role != session.Replaying || status.Checksum != played.Checksum || status.Fault != nil {
		t.Errorf("watched to %q (%v), but played to %q", status.Checksum, status.Fault, played.Checksum)
	}
	p.press(session.Rematch)
	p.expect(session.Deploying, 0)
	status = p.Status()
	sameConfig := status.Config.Source == played.Config.Source
	if status.Role != session.Commanding || status.Speed != session.RealTime || !sameConfig {
		t.Errorf("the rematch is %+v", status)
	}
}

func TestCTakesCommandAndPLeadsBack(t *testing.T) {
	p := newPlayer(t, skirmish)
	p.press(session.TakeCommand)
	if p.Status().Role != session.Commanding {
		t.Fatalf("after C: %+v", p.Status())
	}
	p.pick("battle.json")
	if p.Status().Config.Setup.Tanks() != 21 {
		t.Errorf("P leads to %s", p.Status().Config.Source)
	}
}

func TestABadReplayStopsAtItsFaultAndNamesTheTick(t *testing.T) {
	p := newPlayer(t, duel)
	p.press(buyOne(), session.StartOrPause)
	p.playOut()
	for tick, want := range map[rules.Tick]string{
		0:  "tick 0: red can't stop tank 99",
		60: "tick 60: red can't stop tank 99",
	} {
		recording, err := replay.Load(p.Status().Log.Dir)
		if err != nil {
			t.Fatal(err)
		}
		at := slices.IndexFunc(recording.Events, func(e battle.Event) bool { return e.Tick == tick })
		recording.Events[at] = battle.Event{Command: battle.Command{Tick: tick, Verb: battle.Stop, Tank: 99}}

		viewer := &player{t: t, Session: session.New(session.Options{Config: recording.Config, Replay: recording})}
		viewer.SetLimits(time.Hour, time.Hour)
		viewer.playOut()
		viewer.press(session.UseBuild(builds.OOP), session.StartOrPause, session.Reload)
		viewer.playOut()
		viewer.expect(session.Over, tick)
		shown := viewer.Status().Fault
		err = viewer.Close()
		if shown == nil || err == nil || !strings.Contains(shown.Error(), want) {
			t.Errorf("shown %v and closed with %v, want %q", shown, err, want)
		}
	}
}

func TestTheGroundFollowsTanksThatAreShovedOffIt(t *testing.T) {
	p := newPlayer(t, `{
		"red": {"stance": "advance", "fields": [{"tanks": 40, "rows": 1, "origin": [0, 0], "step": [-2.5, 3]}]},
		"green": {"fields": [{"tanks": 1, "rows": 1, "origin": [20, 0], "step": [3, 3]}]},
		"kinds": {
			"light": {"speed": 9, "range": 3},
			"balanced": {"speed": 6, "range": 3},
			"hunter": {"speed": 2, "range": 3}
		}
	}`)
	start := p.Status().Ground
	p.start()
	p.frames(20)
	if ground := p.Status().Ground; ground == start || ground.Union(start) != ground {
		t.Errorf("the ground went from %v to %v", start, ground)
	}
}

func TestCKeepsTheMapThatWasChosenLast(t *testing.T) {
	for _, own := range []string{skirmish, duel} {
		p := newPlayer(t, own)
		p.pick("commander")
		p.press(session.TakeCommand)
		if source := p.Status().Config.Source; source != "preset commander" {
			t.Errorf("C left the chosen map for %s", source)
		}
	}
}

func TestCPrefersThePlayersOwnMapToThePreset(t *testing.T) {
	p := newPlayer(t, duel)
	p.pick("arsenal")
	p.press(session.TakeCommand)
	if source := p.Status().Config.Source; source != p.file {
		t.Errorf("C led to %s", source)
	}
}
