package rules

import (
	"cmp"
	"slices"
)

// SummonsJoin reports whether summoned tanks join at the end of a tick, in a battle that has so many tanks.
//
// Each time that they do, the index is built again, which takes as long as some tens of ticks. So the larger a battle
// is, the longer its summons wait for each other.
func SummonsJoin(now Tick, tanks int) bool {
	switch {
	case tanks <= 5_000:
		return now.IsBeat()
	case tanks <= 20_000:
		return now%(TicksPerSecond/2) == 0
	case tanks <= 50_000:
		return now%TicksPerSecond == 0
	}
	return now%(2*TicksPerSecond) == 0
}

// plotSteps is how many steps from its summoner a new tank may stand.
const plotSteps = 8

// plotStep is a radius and a half. At that, plots lie in the gaps of a formation with the usual spacing.
func (r *Rules) plotStep() int64 { return (3*r.TankRadius + 1) / 2 }

// PlotReach returns a distance that none of the Plots exceeds.
func (r *Rules) PlotReach() int64 { return plotSteps * r.plotStep() }

// Plots returns the ways from a summons to where an army's new tanks may stand, in the order in which they are tried:
// the nearest first, and of those the ones toward the enemy's side.
func (r *Rules) Plots(army Army) []Vector {
	var plots []Vector
	for x := int64(plotSteps); x >= -plotSteps; x-- {
		for y := int64(plotSteps); y >= -plotSteps; y-- {
			if x*x+y*y <= plotSteps*plotSteps {
				plots = append(plots, Vector{x * r.plotStep(), y * r.plotStep()})
			}
		}
	}
	slices.SortStableFunc(plots, func(a, b Vector) int { return cmp.Compare(a.Square(), b.Square()) })
	if army == Green {
		for i := range plots {
			plots[i].X = -plots[i].X
		}
	}
	return plots
}
