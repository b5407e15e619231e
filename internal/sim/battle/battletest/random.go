// Package battletest makes random battles for property tests. RandomSetup, in random.go, gives a standing battle,
// to which Mobilize adds movement, and AddWalls, AddGunnery and AddAbilities what they say.
// The same seed always gives the same battle.
package battletest

import (
	"math/rand/v2"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// RandomSetup returns a legal battle of up to about so many tanks: lattices that touch, are loose or are
// uneven, tanks strewn between them, and radii from the least to the greatest.
func RandomSetup(random *rand.Rand, tanks int) *battle.Setup {
	radius := oneOf[int64](random, 10, 11, 37, 1000, 1000, 12_345, 1_000_000)
	l := layout{random: random, radius: radius, setup: &battle.Setup{Rules: randomRules(random, radius)}}
	l.spacing = 2*radius + oneOf(random, 0, 1, radius/2, radius, 8*radius, 60*radius)
	l.spacing = min(l.spacing, rules.FieldLimit/200)
	room := rules.FieldLimit - 150*l.spacing
	l.centre = rules.Vector{X: oneOf(random, 0, room, -room), Y: oneOf(random, 0, room, -room)}
	for range 1 + random.IntN(3) {
		for _, army := range rules.Armies {
			l.addLattice(army, 1+random.IntN(tanks/3))
		}
	}
	for range oneOf(random, 0, 3, tanks/3) {
		l.add(rules.Army(random.IntN(2)), battle.Field{Tanks: 1, Rows: 1, Origin: l.somewhere()})
	}
	if random.IntN(4) == 0 { // a straggler, so far off that its distance fills 61 bits
		l.add(rules.Red, battle.Field{Tanks: 1, Rows: 1, Origin: rules.Vector{X: -l.centre.X, Y: rules.FieldLimit}})
	}
	return l.setup
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

func randomRules(random *rand.Rand, radius int64) rules.Rules {
	r := rules.Rules{
		Seed:        int64(random.Uint64()),
		TankRadius:  radius,
		Stride:      min(oneOf(random, radius/4, radius, 7*radius+3, 40*radius), 83_333),
		BulletTicks: oneOf[rules.Tick](random, 1, 40, 600),
		LimitTicks:  3600,
	}
	for _, name := range []string{"a", "b", "c"} {
		r.Kinds = append(r.Kinds, rules.Kind{
			Name:        name,
			Health:      oneOf[int32](random, 1, 100, 100, 1_000_000_000),
			Damage:      oneOf[int32](random, 30, 100, 1_000_000_000),
			ReloadTicks: oneOf[rules.Tick](random, 1, 7, 30, 255, 300),
			RadarTicks:  oneOf[rules.Tick](random, 3, 20, 60, 255, 260),
			Precision:   oneOf(random, 1, 3, 4, 50),
			Range:       oneOf(random, 0, 0, 0, 9*radius, 50*radius),
		})
	}
	return r
}

type layout struct {
	random          *rand.Rand
	setup           *battle.Setup
	radius, spacing int64
	centre          rules.Vector
	taken           []rules.Point
}

func (l *layout) somewhere() rules.Vector {
	const spread = 20
	offset := func() int64 {
		return (l.random.Int64N(2*spread)-spread)*l.spacing + oneOf(l.random, 0, l.random.Int64N(l.spacing))
	}
	return rules.Vector{X: l.centre.X + offset(), Y: l.centre.Y + offset()}
}

func (l *layout) addLattice(army rules.Army, tanks int) {
	step := func() int64 {
		return oneOf[int64](l.random, 1, -1) * (l.spacing + oneOf(l.random, 0, 0, l.random.Int64N(l.spacing)))
	}
	for tanks > 0 {
		rows := int(rules.Isqrt(int64(tanks))) + l.random.IntN(5)
		field := battle.Field{Tanks: tanks, Rows: rows, Origin: l.somewhere(), Step: rules.Vector{X: step(), Y: step()}}
		if l.add(army, field) {
			return
		}
		tanks -= tanks / 8
	}
}

// add adds a field unless it overlaps another.
func (l *layout) add(army rules.Army, field battle.Field) bool {
	places := make([]rules.Point, field.Tanks)
	for k := range places {
		places[k] = field.Place(k)
		overlaps := func(p rules.Point) bool { return l.setup.Rules.Overlap(p, places[k]) }
		if slices.ContainsFunc(l.taken, overlaps) {
			return false
		}
	}
	field.Mix = []battle.Share{{Kind: 0, Weight: 1}, {Kind: 1, Weight: 2}, {Kind: 2, Weight: l.random.Int64N(3)}}
	l.taken = append(l.taken, places...)
	l.setup.Armies[army].Fields = append(l.setup.Armies[army].Fields, field)
	return true
}
