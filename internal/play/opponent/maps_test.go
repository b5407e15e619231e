package opponent_test

import (
	"reflect"
	"slices"
	"testing"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

func TestTheMapsSellTheSameKinds(t *testing.T) {
	withoutGround := func(name string) rules.Rules {
		r := preset(t, name).Rules
		r.Walls, r.Commander = nil, nil
		return r
	}
	for _, name := range maps[1:] {
		if !reflect.DeepEqual(withoutGround(name), withoutGround(maps[0])) {
			t.Errorf("%s differs from %s in more than its ground and its energy", name, maps[0])
		}
	}
}

func TestTheMapsAreTheSameFromBothSides(t *testing.T) {
	turned := func(p rules.Point) rules.Point { return rules.Point{X: -p.X, Y: -p.Y} }
	for _, name := range maps {
		r := preset(t, name).Rules
		for _, wall := range r.Walls {
			if !slices.Contains(r.Walls, rules.Box{Min: turned(wall.Max), Max: turned(wall.Min)}) {
				t.Errorf("%s: the wall %v has no twin", name, wall)
			}
		}
		for _, point := range r.Commander.Points {
			point.At = turned(point.At)
			if !slices.Contains(r.Commander.Points, point) {
				t.Errorf("%s lacks the point %v", name, point)
			}
		}
	}
}

func TestTheMapsHaveNoNarrowDoorAndNoSealedGround(t *testing.T) {
	for _, name := range maps {
		r := preset(t, name).Rules
		for i, wall := range r.Walls {
			for _, other := range r.Walls[:i] {
				twoTanks := int32(4 * r.TankRadius)
				joins := func(b rules.Box) bool { return b.Meets(wall) && b.Meets(other) }
				if wall.Grown(twoTanks-1).Meets(other) && !slices.ContainsFunc(r.Walls, joins) {
					t.Errorf("%s: two tanks can't pass between %v and %v", name, wall, other)
				}
			}
		}
		ground, err := terrain.New(&r)
		if err != nil {
			t.Fatal(err)
		}
		if regions := ground.RegionsIn(r.Arena()); len(regions) != 1 {
			t.Errorf("%s falls into %d parts", name, len(regions))
		}
	}
}
