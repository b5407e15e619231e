package terrain

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"metalrain/internal/sim/rules"
)

func box(x0, y0, x1, y1 int32) rules.Box {
	return rules.Box{Min: rules.Point{X: x0 * rules.Unit, Y: y0 * rules.Unit}, Max: point(x1, y1)}
}

func point(x, y int32) rules.Point { return rules.Point{X: x * rules.Unit, Y: y * rules.Unit} }

func mapOf(t *testing.T, walls ...rules.Box) *Map {
	t.Helper()
	m, err := New(&rules.Rules{TankRadius: rules.Unit, Walls: walls})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// randomMap strews walls over a square, on whole units, so that many touch or leave a door of exactly one tank.
func randomMap(t *testing.T, random *rand.Rand, count int) (m *Map, anywhere func() rules.Point) {
	t.Helper()
	side := int32(12 * math.Sqrt(float64(count)))
	walls := make([]rules.Box, count)
	for i := range walls {
		x, y := random.Int32N(side), random.Int32N(side)
		long, short := 1+random.Int32N(16), 1+random.Int32N(3)
		walls[i] = box(x, y, x+long, y+short)
		if i%2 == 0 {
			walls[i] = box(x, y, x+short, y+long)
		}
	}
	return mapOf(t, walls...), func() rules.Point {
		return rules.Point{X: random.Int32N((side + 9) * rules.Unit), Y: random.Int32N((side + 9) * rules.Unit)}
	}
}

func TestTheTreeAgreesWithLookingAtEveryWall(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		m, anywhere := randomMap(t, random, 1+random.IntN(60))
		for range 300 {
			from, to := anywhere(), anywhere()
			line := rules.NewLine(from, to.Vector())
			hides := slices.ContainsFunc(m.rules.Walls, func(w rules.Box) bool { return line.Touches(w.Grown(2)) })
			bars := slices.ContainsFunc(m.rules.Walls, func(w rules.Box) bool { return line.Enters(w.Grown(999)) })
			_, inside := m.WallAt(from)
			if m.Hides(from, to) != hides || m.Clear(from, to) == bars {
				t.Fatalf("from %v to %v: want hidden %v and barred %v", from, to, hides, bars)
			}
			far := func(w rules.Box) bool { return !w.Grown(999 + 2000).Contains(from) }
			near := slices.DeleteFunc(slices.Clone(m.solids), far)
			if len(m.AppendBerths(nil, from)) != len(near) {
				t.Fatalf("at %v: want the berths of %v", from, near)
			}
			if want := m.rules.InWall(from); inside != want || (m.Region(from) == NoRegion) != want {
				t.Fatalf("at %v: want in a wall %v", from, want)
			}
		}
	}
}

// shortest returns the exact length of the shortest way, by Dijkstra's search among all the berths' corners.
func shortest(m *Map, from, to rules.Point) (length int64, possible bool) {
	places := []rules.Point{from, to}
	for _, wall := range m.rules.Walls {
		b := m.rules.Berth(wall)
		places = append(places, b.Min, b.Max, rules.Point{X: b.Min.X, Y: b.Max.Y}, rules.Point{X: b.Max.X, Y: b.Min.Y})
	}
	lengths := slices.Repeat([]int64{math.MaxInt64}, len(places))
	lengths[0] = 0
	for {
		length = slices.Min(lengths)
		i := slices.Index(lengths, length)
		at := places[i]
		if at == to || length == math.MaxInt64 {
			return length, length != math.MaxInt64
		}
		places, lengths = slices.Delete(places, i, i+1), slices.Delete(lengths, i, i+1)
		for j, next := range places {
			if longer := length + at.To(next).Length(); longer < lengths[j] && m.Clear(at, next) {
				lengths[j] = longer
			}
		}
	}
}

// drive follows the waypoints in short steps, as a tank does, and returns where it ends and how far it has gone.
func drive(t *testing.T, m *Map, at, goal rules.Point) (end rules.Point, length int64) {
	t.Helper()
	next := rules.Waypoint{At: at}
	for steps := 0; !next.Last; steps++ {
		next = m.Route(at, next.At, goal)
		if !m.Clear(at, next.At) || steps > 5000 {
			t.Fatalf("to %v: after %d steps, at %v, the way to %v is barred or endless", goal, steps, at, next.At)
		}
		to := next.At
		step := at.To(to).Within(2 * rules.Unit)
		partWay := rules.Point{X: at.X + int32(step.X), Y: at.Y + int32(step.Y)}
		if !next.Last && m.Region(partWay) != NoRegion && m.Clear(partWay, to) { // rounding may clip a corner
			to = partWay
		}
		at, length = to, length+at.To(to).Length()
	}
	return at, length
}

func TestRoutesAreNearlyTheShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for _, c := range []struct{ walls, maps int }{{5, 30}, {40, 15}, {200, 1}} {
		var driven, least int64
		for range c.maps {
			m, anywhere := randomMap(t, random, c.walls)
			for range 12 {
				from, goal := anywhere(), anywhere()
				if m.rules.InWall(from) {
					continue
				}
				end, length := drive(t, m, from, goal)
				if _, possible := shortest(m, from, goal); possible && !m.rules.InWall(goal) != (end == goal) {
					t.Fatalf("from %v to %v: ends at %v", from, goal, end)
				}
				best, _ := shortest(m, from, end)
				if length > best+best/3+sourceRadii*rules.Unit {
					t.Errorf("from %v to %v among %d walls: %d, where %d would do", from, end, c.walls, length, best)
				}
				driven, least = driven+length, least+best
			}
		}
		if driven > least+least/16 {
			t.Errorf("among %d walls, routes add up to %d, and the shortest to %d", c.walls, driven, least)
		}
	}
}

func TestTilesAreWeldedIntoOneWall(t *testing.T) {
	got := weld([]rules.Box{box(1, 1, 2, 2), box(0, 0, 1, 1), box(3, 0, 4, 1), box(0, 1, 1, 2), box(1, 0, 2, 1)})
	if want := []rules.Box{box(0, 0, 2, 2), box(3, 0, 4, 1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestADoorLetsThroughWhatFits(t *testing.T) {
	for width, open := range map[int32]bool{1990: false, 2000: true} {
		door := box(0, 5, 1, 10)
		door.Min.Y += width
		m := mapOf(t, box(0, 0, 1, 5), door, box(0, 0, 10, 1), box(0, 9, 10, 10), box(9, 0, 10, 10))
		if _, got := m.Distance(point(-5, 0), point(5, 5)); got != open {
			t.Errorf("a door of %d: open is %v", width, got)
		}
	}
}

func TestNearestLeavesASealedYardAlone(t *testing.T) {
	m := mapOf(t, box(0, 0, 1, 10), box(0, 0, 10, 1), box(0, 9, 10, 10), box(9, 0, 10, 10))
	outside, inside := m.Region(point(-5, 0)), m.Region(point(5, 5))
	if got, want := m.Nearest(outside, point(7, 5)), (rules.Point{X: 10_999, Y: 5000}); got != want {
		t.Errorf("from outside: %v, want %v", got, want)
	}
	if got, want := m.Nearest(inside, point(-50, 50)), (rules.Point{X: 1999, Y: 8001}); got != want {
		t.Errorf("from inside: %v, want %v", got, want)
	}
	if got := m.RegionsIn(box(-5, 4, 5, 5)); len(got) != 2 {
		t.Errorf("regions on both sides: %v", got)
	}
}

func TestAChaseLeadsToTheEnemyWhoIsNearestByRoad(t *testing.T) {
	m := mapOf(t, box(0, -50, 1, 50))
	enemies := []rules.Point{point(3, 0), point(-30, 0)}
	chase := m.NewChase()
	chase.Chart(func(within rules.Box, _ rules.Point) (rules.Point, bool) {
		i := slices.IndexFunc(enemies, within.Contains)
		return enemies[max(i, 0)], i >= 0
	})
	if got, _ := chase.Next(point(-3, 0), point(-3, 0)); got != straight(point(-3, 0), enemies[1]) {
		t.Errorf("heads for %v", got)
	}
}

func TestTheMostWallsFitUnlessTheyCross(t *testing.T) {
	row, lattice := make([]rules.Box, rules.MaxWalls), make([]rules.Box, rules.MaxWalls)
	for i := range int32(rules.MaxWalls) {
		row[i] = box(5*i, 0, 5*i+1, 1)
		lattice[i] = box(3*i, 0, 3*i+1, 30_000)
		if i%2 == 0 {
			lattice[i] = box(0, 3*i, 30_000, 3*i+1)
		}
	}
	if length, _ := mapOf(t, row...).Distance(point(-2, 0), point(50_000, 0)); length/rules.Unit/100 != 500 {
		t.Errorf("the way along the row is %d", length)
	}
	if _, err := New(&rules.Rules{TankRadius: rules.Unit, Walls: lattice}); !errors.Is(err, ErrTooManyPieces) {
		t.Errorf("a lattice gives %v", err)
	}
}
