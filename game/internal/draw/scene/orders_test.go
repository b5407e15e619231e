package scene

import (
	"slices"
	"testing"

	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestTheLongestRoutesOfTheLargestArmyAreThinnedOut(t *testing.T) {
	s := New(loadAtlas(t), parse(t, `{"commander": {}}`))
	quads := func(tanks, legs int) int {
		view, routes := &battle.View{}, map[rules.ID][]guides.Leg{}
		for id := range rules.ID(tanks) {
			view.Tanks = append(view.Tanks, battle.TankView{ID: id + 1})
			routes[id+1] = slices.Repeat([]guides.Leg{{To: rules.Point{X: 20 * rules.Unit}}}, legs)
		}
		shown := guides.Guides{Selected: view.Tanks, Routes: routes}
		s.begin(Shot{View: view, Guides: shown, Lens: camera.Lens{Scale: 0.005}, Density: 1}, flat.R(0, 0, 800, 600))
		s.frame.Clear()
		drawRoutes(&s.frame)
		return s.frame.Quads()
	}
	one, few, most := quads(1, 3), quads(40, 3), quads(battle.MaxCommandedTanks, rules.MaxOrders)
	if one == 0 || few != 40*one || most == 0 || most > 10*few {
		t.Errorf("%d quads for one tank, %d for 40 and %d for the most", one, few, most)
	}
}

// BenchmarkRoutesThroughATown draws as many legs as are ever drawn, each right across 100 houses.
func BenchmarkRoutesThroughATown(b *testing.B) {
	setup := parse(b, `{"commander": {}}`)
	for i := range int32(100) {
		centre := rules.Point{X: (i%10*10 - 45) * rules.Unit, Y: (i/10*8 - 36) * rules.Unit}
		setup.Rules.Walls = append(setup.Rules.Walls, rules.Box{Min: centre, Max: centre}.Grown(2*rules.Unit))
	}
	view, routes := &battle.View{}, map[rules.ID][]guides.Leg{}
	for i := range int32(99) {
		at := rules.Point{X: -70_000 + i%20*1000, Y: -35_000 + i/20*2800}
		view.Tanks = append(view.Tanks, battle.TankView{ID: rules.ID(i + 1), Position: at})
		routes[rules.ID(i+1)] = []guides.Leg{{To: rules.Point{X: -at.X, Y: -at.Y}}}
	}
	s := New(loadAtlas(b), setup)
	shown := guides.Guides{Selected: view.Tanks, Routes: routes}
	s.begin(Shot{View: view, Guides: shown, Lens: camera.Lens{Scale: 0.005}, Density: 1}, flat.R(0, 0, 800, 600))
	for b.Loop() {
		s.frame.Clear()
		drawRoutes(&s.frame)
	}
}
