package scene

import (
	"testing"

	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// town returns a match on a square of MaxWalls houses, each 6 units wide and 10 from the next.
func town() *battle.Setup {
	arena := rules.Box{}.Grown(500 * rules.Unit)
	setup := &battle.Setup{Rules: rules.Rules{TankRadius: rules.Unit, Commander: &rules.Commander{Arena: arena}}}
	for i := range int32(rules.MaxWalls) {
		at := rules.Point{X: (i%100*10 - 495) * rules.Unit, Y: (i/100*10 - 495) * rules.Unit}
		setup.Rules.Walls = append(setup.Rules.Walls, rules.Box{Min: at, Max: at}.Grown(3*rules.Unit))
	}
	return setup
}

// wallQuads paints the walls of a 1080p frame in which a tank's radius is so many pixels.
func wallQuads(s *Scene, radius float64) int {
	screen := flat.R(0, 0, 1920, 1080)
	s.begin(Shot{Lens: camera.Lens{Scale: radius / rules.Unit, Origin: screen.Centre()}, Density: 1}, screen)
	s.backdrop.walls.draw(&s.frame)
	defer s.frame.Clear()
	return s.frame.Quads()
}

func TestTheMostWallsTakeFewQuadsAtAnyZoom(t *testing.T) {
	s := New(loadAtlas(t), town())
	if quads := wallQuads(s, 0.01); quads != rules.MaxWalls {
		t.Errorf("from afar %d quads, want one for each wall", quads)
	}
	for radius := 0.1; radius < 110; radius *= 1.2 {
		if quads := wallQuads(s, radius); quads == 0 || quads > 5*rules.MaxWalls {
			t.Errorf("%d quads with a radius of %.1f pixels", quads, radius)
		}
	}
	if quads := wallQuads(s, 40); quads > 500 {
		t.Errorf("from close by, %d quads", quads)
	}
}

// BenchmarkWalls takes the worst zoom, at which every wall is in sight and has all its coats.
func BenchmarkWalls(b *testing.B) {
	s := New(loadAtlas(b), town())
	for b.Loop() {
		wallQuads(s, edgedRadius)
	}
}

func TestTheExtentTakesInNearWallsOnly(t *testing.T) {
	setup := parse(t, `{}`)
	armies := setup.Bounds()
	beside := rules.Box{Min: armies.Max, Max: armies.Max}.Grown(5 * rules.Unit)
	far := rules.Box{Min: rules.Point{X: 9e6, Y: 9e6}, Max: rules.Point{X: 1e7, Y: 1e7}}
	setup.Rules.Walls = []rules.Box{beside, far}
	if got, want := Extent(setup), armies.Union(beside); got != want {
		t.Errorf("the extent is %v, want %v", got, want)
	}
	setup.Rules.Walls = []rules.Box{{Min: rules.Point{Y: -1e7}, Max: rules.Point{X: 1, Y: 1e7}}}
	if got := Extent(setup); got == armies || shareWithin(got, armies) < 0.2 {
		t.Errorf("with an endless wall the extent is %v, for armies in %v", got, armies)
	}
}

func TestABulletSparksOnceOnTheWallThatStopsIt(t *testing.T) {
	setup := parse(t, `{"commander": {}, "walls": [{"from": [5, -9], "to": [7, 9]}]}`)
	s := New(loadAtlas(t), setup)
	r := newRicochets(s.atlas)
	for tick := range rules.Tick(7) {
		flown := 800 * int32(tick+1)
		view := &battle.View{Bullets: []battle.BulletView{
			{Position: rules.Point{X: flown}, Stride: rules.Point{X: 800}},
			{Position: rules.Point{X: flown, Y: 10_000}, Stride: rules.Point{X: 800}}, // it flies past
		}}
		s.begin(Shot{View: view, Tick: tick, Lens: camera.Lens{Scale: 0.01}, Density: 1}, flat.R(0, 0, 800, 600))
		r.draw(&s.frame)
	}
	if len(r.list) != 1 || r.list[0].at.To(rules.Point{X: 5000}).Length() > 100 {
		t.Errorf("the sparks are %+v, want one at x = 5000", r.list)
	}
}
