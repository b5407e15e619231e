package opponent

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// profileKinds returns the force of one new tank of each kind.
func (g *ground) profileKinds() []force {
	typical := g.typicalTank()
	sight := g.sightLine()
	profiles := make([]force, len(g.Kinds))
	for i := range g.Kinds {
		id, kind := rules.KindID(i), &g.Kinds[i]
		extra := appraiser{ground: g, kind: kind, typical: typical}.abilities()
		reach := min(g.rangeOf(id), sight)
		if kind.Indirect {
			reach = g.rangeOf(id)
		}
		// The shorter a kind's reach, the fewer of a crowd find room to fight at once.
		fightingPercent := 100 * (reach + g.spacing()) / (reach + 12*g.spacing())
		fire := min(gunFire(kind, typical.health)+extra.harm, mostFire)
		profiles[i] = force{
			tanks:  1,
			health: min(int64(kind.Health)+extra.help, 4e9),
			fire:   max(1, fire*fightingPercent/100),
			reach:  reach,
			speed:  g.driveDistance(id, second),
			volley: int64(kind.ReloadTicks) / 2,
		}
	}
	return profiles
}

// gunFire returns a gun's damage in a minute, less what it wastes on tanks that are nearly destroyed.
func gunFire(kind *rules.Kind, targetHealth int64) int64 {
	if kind.Unarmed {
		return 0
	}
	shots := (targetHealth-1)/int64(kind.Damage) + 1
	reload := int64(kind.ReloadTicks)
	shotsInAMinute := minute/reload + minute/fightTicks/2 // each fight begins with a loaded gun
	if kind.Indirect {
		shotsInAMinute = shotsInAMinute * 2 / 3 // a shell misses whoever has moved on
	}
	return targetHealth * shotsInAMinute / shots
}

// typicalTank returns the median health and fire of the kinds, which is what guns and abilities are measured against.
func (g *ground) typicalTank() force {
	median := func(figure func(*rules.Kind) int64) int64 {
		figures := make([]int64, len(g.Kinds))
		for i := range g.Kinds {
			figures[i] = figure(&g.Kinds[i])
		}
		slices.Sort(figures)
		return figures[len(figures)/2]
	}
	health := median(func(kind *rules.Kind) int64 { return int64(kind.Health) })
	return force{tanks: 1, health: health, fire: median(func(kind *rules.Kind) int64 { return gunFire(kind, health) })}
}

// sightLine returns how far the better lines of fire from the points run. A longer range than that is of little use.
func (g *ground) sightLine() int64 {
	var lines []int64
	for _, point := range g.Commander.Points {
		for _, direction := range compass {
			length := g.across()
			end := func() rules.Point { return g.Arena().Nearest(offset(point.At, direction, length, 0)) }
			for length > g.spacing() && g.walls.Hides(point.At, end()) {
				length = length * 7 / 8
			}
			lines = append(lines, length)
		}
	}
	if len(lines) == 0 {
		return g.across()
	}
	slices.Sort(lines)
	return lines[len(lines)*2/3] + g.spacing()
}
