package scene

import (
	"slices"
	"testing"
	"time"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// quadCounter prepares frames of a battle with abilities, in which a tank's radius is 10 pixels.
type quadCounter struct{ *Scene }

func newQuadCounter(t *testing.T) quadCounter {
	t.Helper()
	atlas := loadAtlas(t)
	setup := parse(t, `{}`)
	setup.Rules.HasAbilities = true
	return quadCounter{New(atlas, setup)}
}

// quads returns how many a shot takes.
func (s quadCounter) quads(shot Shot, tanks ...battle.TankView) int {
	shot.View = &battle.View{Tanks: tanks}
	shot.Lens = camera.Lens{Scale: 10.0 / rules.Unit, Origin: flat.V(500, 500)}
	shot.Density = 1
	s.begin(shot, flat.R(0, 0, 1000, 1000))
	s.prepare()
	defer s.frame.Clear()
	return s.frame.Quads()
}

func TestEveryHullAndBulletOfTheRulesHasItsOwnArt(t *testing.T) {
	atlas := loadAtlas(t)
	seen := map[*sprite.Sprite]bool{}
	for _, army := range rules.Armies {
		for _, hull := range rules.Hulls {
			l := newLook(atlas, army, rules.Kind{Name: "hunter", Look: rules.Look{Hull: hull, Colour: "#ff8000"}})
			seen[l.hull] = true
			if l.colour != sprite.RGB(0xff8000) {
				t.Errorf("%s has the colour %v", hull, l.colour)
			}
		}
		for _, bullet := range rules.Bullets {
			seen[newLook(atlas, army, rules.Kind{Look: rules.Look{Bullet: bullet}}).tracer] = true
		}
	}
	if want := 2 * (len(rules.Hulls) + len(rules.Bullets)); len(seen) != want {
		t.Errorf("%d sprites, want %d", len(seen), want)
	}
}

func TestEveryVisualShowsInEveryShapeAndThenEnds(t *testing.T) {
	s := newQuadCounter(t)
	for _, name := range append([]string{rules.Vanish}, rules.Visuals...) {
		for _, flash := range []battle.Flash{
			{}, {Range: 9000}, {Range: 9000, Arc: 60, Facing: rules.Vector{X: 1}},
			{Jump: true}, {Jump: true, To: rules.Point{X: 6000}},
		} {
			flash.Visual = name
			s.quads(Shot{Flashes: []battle.Flash{flash}})
			during := s.quads(Shot{Elapsed: time.Second / 10})
			after := s.quads(Shot{Elapsed: time.Second})
			if during == 0 || after > 0 {
				t.Errorf("%+v took %d quads, and %d a second later", flash, during, after)
			}
		}
	}
}

func TestASoundAloneShowsNothing(t *testing.T) {
	if quads := newQuadCounter(t).quads(Shot{Flashes: []battle.Flash{{Sound: "horn", Range: 9000}}}); quads > 0 {
		t.Errorf("it took %d quads", quads)
	}
}

func TestVisualsCostNoMoreInALargerBattle(t *testing.T) {
	s := newQuadCounter(t)
	cost := func(flashes int, reach int64) int {
		s.quads(Shot{Elapsed: time.Second}) // the last ones end
		fires := slices.Repeat([]battle.Flash{{Visual: "fire", Range: reach}}, flashes)
		return s.quads(Shot{Elapsed: time.Second, Flashes: fires})
	}
	small := cost(1000, 0) / cost(1, 0)
	vast := cost(1000, 1e6) / cost(1, 1e6)
	if small != mostVisuals || vast < 1 || vast > mostScreens+1 {
		t.Errorf("1,000 small flashes cost as much as %d, and 1,000 that fill the screen as much as %d", small, vast)
	}
}

func TestAurasShowExceptWhenMeasuring(t *testing.T) {
	s := newQuadCounter(t)
	bare := s.quads(Shot{}, battle.TankView{})
	for _, aura := range []rules.Aura{
		rules.Burning, rules.Frozen, rules.Glowing, rules.Shielded, rules.Marked, rules.Enraged,
	} {
		tank := battle.TankView{Aura: aura}
		one := s.quads(Shot{}, tank)
		plain := s.quads(Shot{Plain: true}, tank)
		crowd := s.quads(Shot{}, slices.Repeat([]battle.TankView{tank}, 1000)...)
		if one <= bare || plain != bare || crowd != 1000*(bare+1) {
			t.Errorf("aura %d: %d quads, %d when measuring and %d for 1,000 tanks; a bare tank has %d",
				aura, one, plain, crowd, bare)
		}
	}
}
