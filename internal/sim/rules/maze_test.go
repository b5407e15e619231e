package rules_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"testing"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// maze is a ground with walls. All its places are turned and mirrored by chance, since the right of way in a door
// goes by the compass.
type maze struct {
	*ground
	turn     complex128
	mirrored bool
	kind     rules.Kind
	// file is how many tanks must take turns at the narrowest place, and allowance how many times as long as a perfect
	// single file that may take.
	file, allowance float64
}

func newMaze(seed uint64) *maze {
	g := newGround(seed)
	m := &maze{ground: g, turn: oneOf[complex128](g, 1, 1i, -1, -1i), mirrored: oneOf(g, false, true), allowance: 2}
	m.kind = rules.Kind{Pace: g.TankRadius * oneOf[int64](g, 20, 35, 60, 90) / 100, Mass: 100}
	return m
}

func (m *maze) placed(place complex128) complex128 {
	if m.mirrored {
		place = cmplx.Conj(place)
	}
	return place * m.turn
}

func (m *maze) wall(from, to complex128) {
	m.Walls = append(m.Walls, rules.NoBox.With(m.point(m.placed(from))).With(m.point(m.placed(to))))
}

// partition is a wall too long to go round, with a door on the x axis.
func (m *maze) partition(thickness, door float64) {
	m.wall(complex(0, door/2), complex(thickness, 400))
	m.wall(complex(0, -400), complex(thickness, -door/2))
}

// march sends a block of tanks from one centre to another.
func (m *maze) march(side int, from, to complex128) {
	for _, place := range block(side, oneOf(m.ground, 2.2, 3)) {
		m.send(m.add(m.kind, m.placed(from+place)), m.placed(to+place))
	}
}

func (g *ground) guide() {
	for _, t := range g.tanks {
		if g.terrain != nil && t.Errand.Obeys() {
			g.Follow(&t.Motion, &t.Headway, t.at, g.terrain.Route(t.at, t.Goal, t.place), t.place)
		}
	}
}

func (g *ground) berthsNear(at rules.Point) rules.Berths {
	if g.terrain == nil {
		return nil
	}
	if g.InWall(at) {
		panic(fmt.Sprintf("a tank is in a wall at %v", at))
	}
	return g.terrain.AppendBerths(nil, at)
}

// mazes are the faults that the players of other games report.
var mazes = map[string]func(*maze){
	"a crowd rounds a corner": func(m *maze) {
		m.wall(0, complex(oneOf[float64](m.ground, 0.1, 2, 10), -400))
		m.march(9, -18-20i, 28-20i)
		m.file, m.allowance = 81, 0.7
	},
	"a crowd leaves a pocket": func(m *maze) {
		m.wall(10-11i, 11+11i)
		m.wall(-15+10i, 11+11i)
		m.wall(-15-11i, 11-10i)
		m.march(5, 2, 25)
		m.file, m.allowance = 25, 1
	},
	"walls touch at their corners beside a door": func(m *maze) {
		m.wall(-4-400i, 0)
		m.wall(0, 4+12i)
		m.wall(0+17i, 4+400i)
		m.march(4, -12+6i, 12-6i)
		m.file = 16
	},
	"a door fits one tank": func(m *maze) {
		m.partition(oneOf[float64](m.ground, 0.5, 2, 12), oneOf(m.ground, 2, 2.2, 3))
		m.march(6, complex(-14, oneOf[float64](m.ground, 0, 15)), 30)
		m.file = 36
	},
	"two groups meet in a door": func(m *maze) {
		m.partition(oneOf[float64](m.ground, 0.5, 2, 8), oneOf(m.ground, 2, 2.2, 3, 5))
		m.march(4, -12, 32)
		m.march(4, 20, -24)
		m.file, m.allowance = 32, 4
	},
	"a tank stands in the door": func(m *maze) {
		m.partition(2, oneOf(m.ground, 2.2, 3))
		m.add(m.kind, m.placed(1)).excess = true
		m.march(3, -12, 20)
		m.file, m.allowance = 10, 3
	},
	"a file goes to one spot in a blind alley": func(m *maze) {
		m.partition(30, oneOf(m.ground, 2, 2.2, 3))
		m.wall(24-5i, 30+5i)
		for _, place := range block(3, 3) {
			t := m.add(m.kind, m.placed(place-10))
			m.send(t, m.placed(22))
			t.excess = true
		}
		m.file = 9
	},
	"a crowd goes to one spot behind a door": func(m *maze) {
		m.partition(2, oneOf(m.ground, 2.2, 3, 6))
		for _, place := range block(6, 3) {
			t := m.add(m.kind, m.placed(place-14))
			m.send(t, m.placed(6+4i))
			t.excess = true
		}
		m.file, m.allowance = 36, 6 // each has to find a place before the next can come in
	},
	"four groups cross a town": func(m *maze) {
		for range 14 {
			corner := complex(math.Round(m.between(-20, 12)), math.Round(m.between(-20, 12)))
			m.wall(corner, corner+oneOf(m.ground, 8+1i, 1+8i, 4+4i))
		}
		for _, from := range []complex128{-30, 30, 30i, -30i} {
			m.march(3, from, -1.4*from)
		}
		m.file, m.allowance, m.crush = 36, 30, true // some towns lock solid, until a tank forces its way
	},
	"the goals are in a wall": func(m *maze) {
		m.wall(-9-9i, 9+9i)
		m.march(4, -25, 0)
		for _, t := range m.tanks {
			t.excess = true
		}
	},
	"the goals are sealed off": func(m *maze) {
		m.wall(-9-9i, 9-8i)
		m.wall(-9+8i, 9+9i)
		m.wall(-9-9i, -8+9i)
		m.wall(8-9i, 9+9i)
		m.march(4, -25, 0)
		for _, t := range m.tanks {
			t.excess = true
		}
	},
}

// raise makes the walls count, and gives each tank the time for its route and for the file.
func (m *maze) raise(t *testing.T) {
	t.Helper()
	var err error
	if m.terrain, err = terrain.New(&m.Rules); err != nil {
		t.Fatal(err)
	}
	queue := int64(m.allowance * m.file * 2 * float64(m.TankRadius))
	for _, tank := range m.tanks {
		route, _ := m.terrain.Distance(tank.at, tank.place)
		tank.due = int((route*3/2+queue)/m.kind.Pace) + 5*rules.BeatsPerSecond
	}
}

func TestTanksFindTheirWayAmongWalls(t *testing.T) {
	for name, setUp := range mazes {
		for seed := range *seeds {
			m := newMaze(seed)
			setUp(m)
			m.raise(t)
			if err := m.judge(); err != nil {
				t.Errorf("%s, seed %d: %v", name, seed, err)
			}
		}
	}
}
