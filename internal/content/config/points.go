package config

import (
	"math"
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// thousandths is how many parts of one energy a point's income is counted in.
const thousandths = 1000

// capturePoints converts the points, and reports those that lie outside the arena.
func (c *checker) capturePoints(list *tree.Value, arena rules.Box) (points []rules.CapturePoint) {
	for i, v := range list.All() {
		p := rules.CapturePoint{
			At:     point(v.Get("at")),
			Radius: v.Get("radius").Length(),
			Income: int64(math.Round(v.Get("energyPerSecond").Float() * thousandths)),
		}
		if !arena.Contains(p.At) {
			c.Report(v.Get("at").At, "point %d, at %s, is outside the arena, which reaches from %s to %s",
				i+1, spellPoint(p.At), spellPoint(arena.Min), spellPoint(arena.Max))
		}
		points = append(points, p)
	}
	return points
}

// checkPoints reports the points on whose centre no tank could stand.
func (g groundChecker) checkPoints() {
	for i, v := range g.root.Get("commander").Get("points").All() {
		at := g.setup.Rules.Commander.Points[i].At
		if g.ground.Region(at) == terrain.NoRegion {
			wallAt, how := g.wallAt(at)
			g.Report(v.Get("at").At, "point %d, at %s, is %s (%s)", i+1, spellPoint(at), how, g.Locate(wallAt))
		}
	}
}

// warnOfUnreachablePoints names the points that a side can't drive on to. Any part of one will do, and not only its
// centre, so a point may be taken from the far side of a wall.
func (g groundChecker) warnOfUnreachablePoints(starts footholds) {
	for i, v := range g.root.Get("commander").Get("points").All() {
		p := &g.setup.Rules.Commander.Points[i]
		reaches := func(region terrain.Region) bool { return p.Covers(g.ground.Nearest(region, p.At)) }
		for _, side := range rules.Armies {
			if !slices.ContainsFunc(starts[side], reaches) {
				g.Warn(v.At, "%s can never reach point %d, at %s: walls leave a tank no way there from its zone",
					side, i+1, spellPoint(p.At))
			}
		}
	}
}

// mostEarned returns the energy that all the points together would pay a side that held them until tick now.
func mostEarned(terms *rules.Commander, now rules.Tick) int64 {
	var income int64
	for _, p := range terms.Points {
		income += p.Income
	}
	return income * int64(now) / (rules.TicksPerSecond * thousandths)
}
