package sight_test

import (
	"testing"

	"metalrain/game/internal/view/sight"
	"metalrain/internal/sim/rules"
)

func TestSightEndsAtAWallTheEdgeOfTheGroundOrItsRange(t *testing.T) {
	wall := rules.Box{Min: rules.Point{X: 5000, Y: -1000}, Max: rules.Point{X: 5001, Y: 1000}}
	s := sight.New(&rules.Rules{TankRadius: rules.Unit, Walls: []rules.Box{wall}})
	ground := rules.Box{}.Grown(20_000)
	const tolerance = 10
	for way, want := range map[rules.Vector]rules.Point{
		{X: 9000}:          {X: wall.Min.X - rules.SightMargin},
		{X: 4000}:          {X: 4000},
		{X: 9000, Y: 3000}: {X: 9000, Y: 3000},
		{Y: -50_000}:       {Y: -20_000},
		{}:                 {},
	} {
		got := s.Farthest(rules.Point{}, way, ground, tolerance)
		if got.To(want).Length() > tolerance || s.Hides(rules.Point{}, got) {
			t.Errorf("along %v it sees to %v, want %v", way, got, want)
		}
	}
}

func TestAWayLeadsRoundAWall(t *testing.T) {
	wall := rules.Box{Min: rules.Point{X: 5000, Y: -3000}, Max: rules.Point{X: 9000, Y: 20_000}}
	s := sight.New(&rules.Rules{TankRadius: rules.Unit, Walls: []rules.Box{wall}})
	from, goal := rules.Point{}, rules.Point{X: 15_000}
	corners := s.AppendCorners(nil, from, goal)
	if len(corners) != 2 {
		t.Fatalf("the corners are %v, want the wall's two lower ones", corners)
	}
	for _, to := range append(corners, goal) {
		if s.Hides(from, to) {
			t.Errorf("the way from %v to %v goes through the wall", from, to)
		}
		from = to
	}
	if corners := s.AppendCorners(nil, goal, rules.Point{X: 30_000}); len(corners) > 0 {
		t.Errorf("a clear way has the corners %v", corners)
	}
}
