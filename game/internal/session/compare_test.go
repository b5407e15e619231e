package session_test

import (
	"slices"
	"strings"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/builds"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestAComparisonLeavesTheBattleAndItsLogAlone(t *testing.T) {
	p := newPlayer(t, skirmish)
	p.start()
	p.frames(2)
	p.press(session.Compare)
	p.frames(2)
	p.expect(session.Paused, 24)
	if result := p.Status().Comparison.Result; len(result.Times) != len(builds.Table) || result.From < 24 {
		t.Errorf("got %+v", result)
	}
	p.press(session.CloseComparison)
	p.frames(1)
	p.expect(session.Running, 36)

	p.close()
	run, ticks := readLog(t, p.Status().Log.Dir)
	if !slices.Equal(ticks, []int{12, 12, 12}) || len(run.Segments) != 1 {
		t.Errorf("frames of %v ticks, in %d segments", ticks, len(run.Segments))
	}
}

func TestACancelledComparisonGivesBackThePhase(t *testing.T) {
	for phase, actions := range map[session.Phase][]session.Action{
		session.Deploying: nil,
		session.Running:   {session.StartOrPause},
		session.Paused:    {session.StartOrPause, session.StartOrPause},
	} {
		p := newPlayer(t, skirmish)
		p.press(session.Deploy(rules.Red), session.Deploy(rules.Green))
		p.press(actions...)
		p.press(func(s *session.Session) {
			session.Compare(s)
			s.CancelComparison()
		})
		status := p.Status()
		if status.Phase != phase || status.Comparison != nil || !strings.Contains(status.Notice.Text, "cancelled") {
			t.Errorf("%s became %s, with %+v and %q", phase, status.Phase, status.Comparison, status.Notice.Text)
		}
	}
}

func (p *player) expectBuild(mode builds.Mode, notice string) {
	p.t.Helper()
	if status := p.Status(); status.Engine.Mode != mode || !strings.Contains(status.Notice.Text, notice) {
		p.t.Fatalf("%s with %q, want %s with %q", status.Engine.Mode, status.Notice.Text, mode, notice)
	}
}

func TestEachFactorSwitchesAlone(t *testing.T) {
	p := newPlayer(t, `{"red": {"tanks": 12}, "green": {"tanks": 9}, "radar": "indexed"}`)
	p.start()
	p.frames(3)
	measured := p.Status().TickTime
	p.press(session.StartOrPause, session.SwitchFactor(builds.Layout))
	p.expectBuild(builds.OOPParallel, "objects, tuned, threads")
	if now := p.Status().TickTime; measured == 0 || now != 0 {
		t.Errorf("a tick took %v, and the next build shows %v before it has played", measured, now)
	}
	p.press(session.SwitchFactor(builds.Algorithms), session.SwitchFactor(builds.Threads))
	p.expectBuild(builds.TextbookOOP, "objects, textbook, 1 thread")
	p.press(session.SwitchRadar)
	p.expectBuild(builds.TextbookOOP, "only the exhaustive radar")
	p.press(session.SwitchFactor(builds.Algorithms))
	if engine := p.Status().Engine; engine.Mode != builds.OOP || engine.RadarInUse() != battle.Indexed {
		t.Errorf("back on %+v", engine)
	}
}

func TestATextbookBuildGivesWayToItsTunedNeighbour(t *testing.T) {
	const gaveWay = "The textbook-ecs build can't play this battle, so ecs does"
	p := newPlayer(t, skirmish)
	p.press(session.UseBuild(builds.TextbookECS), session.TakeCommand)
	p.expectBuild(builds.ECS, gaveWay)
	p.press(session.SwitchFactor(builds.Algorithms))
	p.expectBuild(builds.ECS, "has some; use oop, ecs, parallel or oop-parallel")
	p.pick("battle.json")
	p.expectBuild(builds.TextbookECS, "")

	p.save(`{"red": {"tanks": 12000}, "green": {"tanks": 9000}}`)
	p.press(session.Reload)
	p.expectBuild(builds.ECS, gaveWay)
}
