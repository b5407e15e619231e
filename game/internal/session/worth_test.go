package session_test

import (
	"reflect"
	"slices"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/sim/rules"
)

func TestAReplayIsSummedUpAsItsMatchWasHoweverItIsSought(t *testing.T) {
	p, played := newViewer(t)
	last := played.Score.Tick
	cost := played.Config.Setup.Rules.Kinds[0].Cost
	entries := int((last-1)/session.WorthInterval) + 1
	if len(played.Worth) != entries || played.Worth[0][session.Player] != cost {
		t.Fatalf("%d ticks gave the worth %v", last, played.Worth)
	}
	if slices.Max(played.Summary.Dealt[rules.Green]) == 0 {
		t.Fatalf("the winner dealt no damage: %v", played.Summary)
	}
	for _, tick := range []rules.Tick{last / 2, 7, last - 70, session.WorthInterval, last} {
		p.Seek(tick)
		p.frames(3)
	}
	p.expect(session.Over, last)
	seen := p.Status()
	if !reflect.DeepEqual(seen.Worth[:entries], played.Worth) || !reflect.DeepEqual(seen.Summary, played.Summary) {
		t.Errorf("got %v and %v, want %v and %v", seen.Worth, seen.Summary, played.Worth, played.Summary)
	}
}
