package opponent

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// force is what some tanks bring to a fight. Every field is a sum over the tanks, so forces can be added.
type force struct {
	tanks  int64
	health int64
	fire   int64 // damage in a minute
	reach  int64 // how far they shoot, where the walls let them
	speed  int64 // how far they drive in a second
	volley int64 // half the ticks between shots. A loaded gun is that far ahead when a fight begins
}

const (
	minute = 60 * second
	// mostFire is the most that one tank counts for, which keeps the odds within 64 bits.
	mostFire = 1e11
)

func (f force) plus(g force) force {
	return force{
		f.tanks + g.tanks, f.health + g.health, f.fire + g.fire,
		f.reach + g.reach, f.speed + g.speed, f.volley + g.volley,
	}
}

func (f force) times(n int64) force {
	return force{n * f.tanks, n * f.health, n * f.fire, n * f.reach, n * f.speed, n * f.volley}
}

// odds returns a force's strength as a percentage of an enemy's, so 100 is an even fight.
func (f force) odds(enemy force) int64 {
	const overwhelming = 100_000
	return min(100*f.strength(enemy)/max(1, enemy.strength(f)), overwhelming)
}

// strength follows Lanchester's square law: two sides are even if they have the same health times fire.
// A side that is outranged first loses whatever the enemy destroys while it closes in.
func (f force) strength(enemy force) int64 {
	whole := rules.Isqrt(100*f.health) * rules.Isqrt(f.fire)
	if f.tanks == 0 || enemy.fire == 0 {
		return whole
	}
	gap := enemy.reach/enemy.tanks - f.reach/f.tanks
	if gap <= 0 {
		return whole
	}
	speed, backingAway := f.speed/f.tanks, enemy.speed/enemy.tanks/2
	closingTicks := gap * second / max(1, speed-backingAway, speed/3)
	headStart := min(enemy.volley/enemy.tanks, closingTicks)
	// The fire of a profile is that of a whole fight, in which tanks spend most of their time getting into place.
	// Against an enemy who comes to them, they fire three times as much.
	survivalTicks := max(1, f.health*minute/enemy.fire/3)
	lostPercent := min(100*(closingTicks+headStart)/survivalTicks, 75)
	return whole * (100 - lostPercent) / 100
}

func (o *Opponent) forceOf(tanks ...*battle.Tank) (sum force) {
	for _, tank := range tanks {
		one := o.profiles[tank.Kind]
		one.health = max(1, one.health*int64(tank.Health)/int64(o.Kinds[tank.Kind].Health))
		sum = sum.plus(one)
	}
	return sum
}
