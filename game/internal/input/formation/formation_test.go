package formation

import (
	"math/rand/v2"
	"slices"
	"testing"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

func at(x, y int32) rules.Point { return rules.Point{X: x * rules.Unit, Y: y * rules.Unit} }

func box(x, y, toX, toY int32) rules.Box { return rules.Box{Min: at(x, y), Max: at(toX, toY)} }

// field is an arena with its walls.
type field struct {
	*rules.Rules
	walls *terrain.Map
}

func newField(t *testing.T, arena rules.Box, walls ...rules.Box) field {
	t.Helper()
	r := &rules.Rules{TankRadius: rules.Unit, Walls: walls, Commander: &rules.Commander{Arena: arena}}
	m, err := terrain.New(r)
	if err != nil {
		t.Fatal(err)
	}
	return field{r, m}
}

// abreast returns the places of n tanks that stand at from and are sent to a point, with the threat far to the right.
func (f field) abreast(n int, from, to rules.Point) Ranks {
	return On(f.Rules, f.walls, []rules.Point{from}, to).Abreast(n, to, at(1000, 0))
}

// expectRoom checks that there are n places, and that a tank can stand on each at once.
func (f field) expectRoom(t *testing.T, n int, places []rules.Point) {
	t.Helper()
	if len(places) != n {
		t.Fatalf("%d tanks get %d places", n, len(places))
	}
	for i, place := range places {
		overlaps := slices.ContainsFunc(places[:i], func(p rules.Point) bool { return f.Overlap(p, place) })
		if overlaps || f.InWall(place) || !f.Arena().Contains(place) {
			t.Fatalf("no tank can stand at %v, one of %v", place, places)
		}
	}
}

func TestEveryTankGetsItsOwnPlaceAndNoPathsCross(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anywhere := func() rules.Point {
		return rules.Point{X: random.Int32N(160_001) - 80_000, Y: random.Int32N(80_001) - 40_000}
	}
	for range 300 {
		walls := make([]rules.Box, random.IntN(12))
		for i := range walls {
			x, y := random.Int32N(140)-70, random.Int32N(60)-30
			walls[i] = box(x, y, x+1+random.Int32N(6), y+1+random.Int32N(20))
		}
		f := newField(t, box(-80, -40, 80, 40), walls...)
		tanks := make([]rules.Point, 1+random.IntN(40))
		for i := range tanks {
			tanks[i] = anywhere()
		}
		tanks[0] = at(-79, 0)
		n, goal := len(tanks), anywhere()
		ground := On(f.Rules, f.walls, tanks[:1], goal)
		abreast, along := ground.Abreast(n, goal, anywhere()), ground.Along(n, goal, anywhere(), anywhere())
		for _, ranks := range []Ranks{abreast, along} {
			goals := ranks.Fill([][]rules.Point{tanks})[0]
			f.expectRoom(t, n, goals)
			for i := range goals {
				for j := range i {
					if pathsCross(tanks[i], goals[i], tanks[j], goals[j]) {
						t.Fatalf("%v to %v meets %v to %v", tanks[i], goals[i], tanks[j], goals[j])
					}
				}
			}
		}
	}
}

func TestAFormationStaysOnTheSideOfTheClick(t *testing.T) {
	f := newField(t, box(-80, -40, 80, 40), box(0, -30, 1, 30))
	for click, wantsRight := range map[rules.Point]bool{
		at(3, 0):  true, // the second rank would stand in the wall, or behind it
		at(-2, 0): false,
		{X: 300}:  false, // on the wall, and nearer to its left face
	} {
		places := slices.Concat(f.abreast(60, at(-70, 0), click)...)
		f.expectRoom(t, 60, places)
		for _, place := range places {
			if place.X > 0 != wantsRight {
				t.Errorf("after a click at %v a tank stands at %v", click, place)
			}
		}
	}
}

// yard has room for 12 by 12 units of tanks' centres, and a door on the left unless it is shut.
func yard(shut bool) []rules.Box {
	walls := []rules.Box{box(-8, 7, 8, 8), box(-8, -8, 8, -7), box(7, -8, 8, 8), box(-8, -8, -7, 3)}
	if shut {
		walls = append(walls, box(-8, 3, -7, 8))
	}
	return walls
}

func TestAGroupClosesUpToFitAYardAndOnlyThenOverflows(t *testing.T) {
	f := newField(t, box(-80, -40, 80, 40), yard(false)...)
	for _, n := range []int{9, 24, 200} {
		places := slices.Concat(f.abreast(n, at(-70, 0), at(3, -3))...)
		f.expectRoom(t, n, places)
		inside := len(slices.DeleteFunc(places, func(p rules.Point) bool { return !box(-8, -8, 8, 8).Contains(p) }))
		if inside < min(n, 24) {
			t.Errorf("%d of %d tanks stand in the yard", inside, n)
		}
	}
}

func TestPlacesAreOnGroundThatTheTanksCanReach(t *testing.T) {
	f := newField(t, box(-80, -40, 80, 40), yard(true)...)
	inYard := box(-8, -8, 8, 8).Contains
	if places := slices.Concat(f.abreast(20, at(-70, 0), at(0, 0))...); slices.ContainsFunc(places, inYard) {
		t.Errorf("from outside a sealed yard: %v", places)
	}
	places := slices.Concat(f.abreast(100, at(0, 0), at(50, 0))...) // more than it holds
	if len(places) != 100 || len(slices.DeleteFunc(places, inYard)) > 0 {
		t.Errorf("from inside a sealed yard: %v", places)
	}
}

func TestTheLargestArmyKeepsItsShapeInASmallArena(t *testing.T) {
	const n = 2000
	f := newField(t, box(-100, -50, 100, 50))
	tanks := slices.Concat(f.abreast(n, at(0, 0), at(-50, 0))...)
	f.expectRoom(t, n, tanks)

	moved := make([]rules.Point, n)
	for i, tank := range tanks {
		moved[i] = rules.Point{X: tank.X + 300*rules.Unit, Y: tank.Y}
	}
	for i, goal := range assign(tanks, moved) {
		if goal != moved[i] {
			t.Fatalf("the tank at %v goes to %v", tanks[i], goal)
		}
	}
}
