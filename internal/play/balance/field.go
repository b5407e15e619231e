package balance

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// The field, in tank radii.
const (
	spacing  = 4 // leaves room for two neighbours to stray a radius each
	leastGap = 30
	mostGap  = 200
)

// The streams of random numbers. They are below 0, since the rules' own are above it.
const (
	strayStream   = -1 // and -2, for green
	shuffleStream = -3
	mixStream     = -4
	changeStream  = -5
)

// army is the kind of each of a side's tanks.
type army []rules.KindID

// bout is one battle of a series. Its number decides its seed, its formations and which side plays red.
type bout struct {
	rules  *rules.Rules
	number int
	sides  [2]army
}

// seedOf returns the seed of the battle with this number.
func seedOf(r *rules.Rules, number int) int64 { return int64(rules.Hash(r.Seed, int64(number))) }

// sideOf returns which of the sides plays an army. They change over from each battle to the next.
func (b bout) sideOf(colour rules.Army) int { return (int(colour) + b.number) % 2 }

// setup puts the sides on open ground. A seed alone changes little for kinds that have no gun or no choice of target,
// so each battle also has its own formation.
func (b bout) setup() *battle.Setup {
	setup := &battle.Setup{Rules: *b.rules}
	r := &setup.Rules
	r.Seed = seedOf(b.rules, b.number)
	r.Commander = nil
	r.Walls = nil // they were placed for other armies, and these would stand in them
	r.Advancing = [2]bool{true, true}
	kinds := slices.Concat(b.sides[0], b.sides[1])
	effects.Survey(r, kinds)
	gap := gapFor(r, kinds)
	for _, colour := range rules.Armies {
		tanks := shuffled(b.sides[b.sideOf(colour)], r.Seed, colour)
		setup.Armies[colour].Fields = formation(r, colour, tanks, gap)
	}
	return setup
}

// shuffled mixes an army's kinds, as deploying a config's army does.
func shuffled(tanks army, seed int64, colour rules.Army) army {
	tanks = slices.Clone(tanks)
	for i := len(tanks) - 1; i > 0; i-- {
		j := rules.Hash(seed, shuffleStream, int64(colour), int64(i)) % uint64(i+1)
		tanks[i], tanks[j] = tanks[j], tanks[i]
	}
	return tanks
}

// gapFor starts the armies out of each other's reach, so that a longer range counts for all that it is worth.
func gapFor(r *rules.Rules, kinds []rules.KindID) int64 {
	var reach int64
	for _, kind := range kinds {
		reach = max(reach, r.Kinds[kind].Range)
		for _, ability := range r.Kinds[kind].Abilities {
			reach = max(reach, r.Abilities[ability].Range)
		}
	}
	return min(max(reach+spacing*r.TankRadius, leastGap*r.TankRadius), mostGap*r.TankRadius)
}

// formation is a block twice as wide as it is deep, shifted along the front, in which each tank strays from its place.
func formation(r *rules.Rules, colour rules.Army, tanks army, gap int64) []battle.Field {
	if len(tanks) == 0 {
		return nil // a search has left the rival too little for a tank, and it loses at once
	}
	draws := int64(0)
	// stray draws the next random number from -most to most.
	stray := func(most int64) int64 {
		draws++
		return int64(rules.Hash(r.Seed, strayStream-int64(colour), draws)%uint64(2*most+1)) - most
	}
	step := spacing * r.TankRadius
	rearward := 2*int64(colour) - 1 // along x: -1 for red, and 1 for green
	rows := min(int64(len(tanks)), rules.Isqrt(2*int64(len(tanks))-1)+1)
	shift := stray(rows * step / 4)

	fields := make([]battle.Field, len(tanks))
	for i := range int64(len(tanks)) {
		mix := []battle.Share{{Kind: tanks[i], Weight: 1}}
		fields[i] = battle.Field{Tanks: 1, Rows: 1, Mix: mix, Origin: rules.Vector{
			X: rearward*(gap/2+i/rows*step) + stray(r.TankRadius),
			Y: i%rows*step - (rows-1)*step/2 + shift + stray(r.TankRadius),
		}}
	}
	return fields
}
