package scene

import (
	"math"
	"testing"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func parse(tb testing.TB, text string) *battle.Setup {
	tb.Helper()
	c, err := config.Parse("test.json", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return c.Setup
}

func TestEveryKindOfEachArmyLooksDifferent(t *testing.T) {
	atlas := loadAtlas(t)
	type appearance struct {
		hull   *sprite.Sprite
		colour sprite.Tint
	}
	seen := map[appearance]bool{}
	for _, army := range newLooks(atlas, parse(t, `{"kinds": {"sniper": {}, "wall": {}}}`)) {
		for _, l := range army {
			seen[appearance{l.hull, l.colour}] = true
		}
	}
	if len(seen) != 10 {
		t.Errorf("%d looks for two armies of five kinds", len(seen))
	}
}

func TestHullsFaceTheEnemy(t *testing.T) {
	const greenAbove = `{"green": {"fields": [{"tanks": 1, "rows": 1, "origin": [0, 900], "step": [3, 3]}]}}`
	for text, want := range map[string]flat.Vec{`{}`: flat.V(1, 0), greenAbove: flat.V(0, -1)} {
		setup := parse(t, text)
		if red, green := facing(setup, rules.Red), facing(setup, rules.Green); red != want || green != want.Times(-1) {
			t.Errorf("%s: red faces %v and green %v, want %v and its opposite", text, red, green, want)
		}
	}
}

func TestATurretTurnsTheShortWayAndStopsOnTarget(t *testing.T) {
	for _, c := range [][4]float64{{0, 1, 0.25, 0.25}, {0, -0.1, 0.25, -0.1}, {3, -3, 0.25, 3.25}} {
		if got := turnToward(c[0], c[1], c[2]); math.Abs(got-c[3]) > 1e-9 {
			t.Errorf("from %v toward %v: %v, want %v", c[0], c[1], got, c[3])
		}
	}
}

func TestMarksKeepTheLatestForTheirLife(t *testing.T) {
	kills := marks{life: 2, limit: 2, fatal: true}
	kills.update([]battle.Impact{{Victim: 1, Fatal: true}, {Victim: 2, Fatal: true}}, 0)
	kills.update([]battle.Impact{{Victim: 3, Fatal: true}, {Victim: 4}}, 1)
	if len(kills.list) != 2 || kills.list[0].Victim != 2 || kills.list[1].Victim != 3 {
		t.Errorf("at the limit: %v, want victims 2 and 3", kills.list)
	}
	kills.update(nil, 2.5)
	if len(kills.list) != 1 || kills.list[0].Victim != 3 {
		t.Errorf("later: %v, want victim 3", kills.list)
	}
}

func TestASeekLeavesNoWrecksAndLandsNoTanks(t *testing.T) {
	setup := parse(t, `{"commander": {}}`)
	s := New(loadAtlas(t), setup)
	quads := func(shot Shot) int {
		shot.Lens = camera.Lens{Scale: 0.01}
		s.begin(shot, flat.R(0, 0, 800, 600))
		s.prepare()
		defer s.frame.Clear()
		return s.frame.Quads()
	}
	empty := &battle.View{Area: setup.Bounds()}
	quads(Shot{View: empty, Impacts: []battle.Impact{{Victim: 1, Fatal: true}}})
	if before, after := quads(Shot{View: empty}), quads(Shot{View: empty, Jumps: 1}); before == 0 || after != 0 {
		t.Errorf("a kill left %d quads before the seek, and %d after it", before, after)
	}
	quads(Shot{View: &battle.View{Tanks: []battle.TankView{{ID: 1}}}, Jumps: 2})
	if arrived := s.frame.motions.of(1).arrived; arrived > -landingTime {
		t.Errorf("a tank that the seek found is still landing, from the time %v", arrived)
	}
}
