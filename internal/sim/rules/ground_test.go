package rules_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// ground is tanks that do nothing but drive, beat by beat. Its tests give lengths in tank radii.
type ground struct {
	rules.Rules
	random   *rand.Rand
	tanks    []*tank
	beats    int
	closest  float64 // that any two tanks have been
	shuffles bool    // each tank's neighbours
	crush    bool    // there is too little room to get everybody through in time without squeezing

	terrain *terrain.Map // nil without walls
}

type tank struct {
	rules.Motion
	rules.Headway
	id     rules.ID
	kind   rules.Kind
	at     rules.Point
	place  rules.Point // where it must end
	due    int         // the beat by which it must have come within two radii of its place
	came   int         // the beat in which it did, or -1
	excess bool        // its goal is not free, so it may end anywhere

	contested bool // a tank that parks may come to take its goal, which makes it excess
}

func newGround(seed uint64) *ground {
	g := &ground{random: rand.New(rand.NewPCG(seed, 1)), closest: math.Inf(1)}
	g.TankRadius = oneOf[int64](g, 1000, 1000, 1000, 37, 400, 2500, 1_000_000)
	return g
}

func oneOf[T any](g *ground, choices ...T) T { return choices[g.random.IntN(len(choices))] }

func (g *ground) between(low, high float64) float64 { return low + (high-low)*g.random.Float64() }

// point takes a place as a complex number, which makes it easy to turn.
func (g *ground) point(place complex128) rules.Point {
	radius := float64(g.TankRadius)
	return rules.Point{X: int32(math.Round(real(place) * radius)), Y: int32(math.Round(imag(place) * radius))}
}

func (g *ground) radii(a, b rules.Point) float64 {
	return math.Sqrt(float64(a.To(b).Square())) / float64(g.TankRadius)
}

// anyKind returns a kind from a crawler to the fastest there can be.
func (g *ground) anyKind() rules.Kind {
	return rules.Kind{
		Pace: g.TankRadius * oneOf[int64](g, 10, 20, 30, 40, 60, 90, 100) / 100,
		Mass: oneOf[int32](g, 1, 60, 100, 100, 150, 1_000_000),
	}
}

func (g *ground) add(kind rules.Kind, at complex128) *tank {
	t := &tank{id: rules.ID(len(g.tanks) + 1), kind: kind, at: g.point(at), place: g.point(at)}
	g.tanks = append(g.tanks, t)
	return t
}

func (g *ground) send(t *tank, goal complex128) {
	t.place = g.point(goal)
	t.Order(t.place)
	t.due = g.beats + int(3*t.at.To(t.place).Length()/t.kind.Pace) + 10*rules.BeatsPerSecond
	t.came = -1
}

// fence puts two of the arena's edges right by the tanks and their goals, and the others so far off.
func (g *ground) fence(room float64) {
	arena := rules.NoBox
	for _, t := range g.tanks {
		arena = arena.With(t.at).With(t.place)
	}
	more := g.point(complex(room, room))
	arena.Max = rules.Point{X: arena.Max.X + more.X, Y: arena.Max.Y + more.Y}

	// An arena has the origin in its middle, so everything moves over.
	middle := rules.Point{X: (arena.Min.X + arena.Max.X) / 2, Y: (arena.Min.Y + arena.Max.Y) / 2}
	shift := func(p rules.Point) rules.Point { return rules.Point{X: p.X - middle.X, Y: p.Y - middle.Y} }
	for _, t := range g.tanks {
		t.at, t.place = shift(t.at), shift(t.place)
		if t.Errand == rules.Ordered {
			t.Order(t.place)
		}
	}
	g.Commander = &rules.Commander{Arena: rules.Box{Min: shift(arena.Min), Max: shift(arena.Max)}}
}

// beat drives every tank, and reports whether all are at rest.
func (g *ground) beat() (atRest bool) {
	g.beats++
	g.guide()
	bodies := make([]rules.Body, len(g.tanks))
	for i, t := range g.tanks {
		bodies[i] = rules.NewBody(t.id, &t.kind, t.at, &t.Motion)
	}
	slices.SortFunc(bodies, func(a, b rules.Body) int { return cmp.Compare(a.At.X, b.At.X) })
	atRest = true
	var near []rules.Body
	for i := range bodies {
		t := g.tanks[bodies[i].ID-1]
		near = g.neighbours(near[:0], bodies, i)
		if g.shuffles {
			g.random.Shuffle(len(near), func(a, b int) { near[a], near[b] = near[b], near[a] })
		}
		before := t.Motion
		t.at, _ = g.Drive(&bodies[i], &t.Motion, t.kind.Pace, near, g.berthsNear(t.at))
		atRest = atRest && t.Motion == before && t.Velocity == rules.Point{}
		if t.came < 0 && g.radii(t.at, t.place) <= 2 {
			t.came = g.beats
		}
	}
	return atRest
}

// neighbours appends those of body i, among bodies that are sorted by x.
func (g *ground) neighbours(near, bodies []rules.Body, i int) []rules.Body {
	at, sight := bodies[i].At, g.Sight()
	for _, direction := range [...]int{-1, 1} {
		for j := i + direction; j >= 0 && j < len(bodies); j += direction {
			way := at.To(bodies[j].At)
			if max(way.X, -way.X) >= sight {
				break
			}
			if way.Square() < sight*sight {
				near = append(near, bodies[j])
				g.closest = min(g.closest, g.radii(at, bodies[j].At))
			}
		}
	}
	return near
}
