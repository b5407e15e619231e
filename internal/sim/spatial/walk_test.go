package spatial

import (
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// A wide slit that crosses empty ground can take in a whole block of friends in one ring, and the work on their shadows
// grows with the square of their number.
func TestTheWalkLeavesADistantBlockOfFriendsToTheTree(t *testing.T) {
	field := func(tanks, rows int, x int64) battle.Field {
		step := rules.Vector{X: 3000, Y: 3000}
		origin := rules.Vector{X: x, Y: -int64(rows) * 1500}
		return battle.Field{Tanks: tanks, Rows: rows, Origin: origin, Step: step, Mix: []battle.Share{{Weight: 1}}}
	}
	setup := &battle.Setup{Rules: rules.Rules{
		TankRadius: 1000,
		Stride:     250,
		Kinds:      []rules.Kind{{Precision: 1, RadarTicks: 1, ReloadTicks: 1}},
		Advancing:  [2]bool{true, true},
	}}
	setup.Armies[rules.Red].Fields = []battle.Field{field(1, 1, -400_000), field(20_000, 200, 0)}
	setup.Armies[rules.Green].Fields = []battle.Field{field(200, 200, 330_000)}
	x := New(&setup.Rules, battle.Deploy(setup))

	s := x.NewScanner()
	s.begin(Seeker{Slot: x.Slot(1), Army: rules.Red, Kind: &setup.Rules.Kinds[0]})
	if finished := s.walkSlits(); finished || s.walk.friends.Len() > mostInBox {
		t.Errorf("the walk has met %d friends, and finished is %t", s.walk.friends.Len(), finished)
	}
}
