package config

import (
	"fmt"
	"maps"
	"slices"

	"metalrain/internal/content/tree"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// groundChecker checks what the walls leave of the ground, and traces what it finds back to the config.
type groundChecker struct {
	*tree.Checker
	root   *tree.Value
	setup  *battle.Setup
	ground *terrain.Map
}

// footholds is the regions in which each army starts, in ascending order.
type footholds [2][]terrain.Region

// checkGround reports what stands in a wall, in a setup that is sound but for its walls. If nothing does, it warns of
// what the walls keep apart.
func (c *checker) checkGround(root *tree.Value, setup *battle.Setup) {
	if len(setup.Rules.Walls) == 0 {
		return
	}
	ground, err := terrain.New(&setup.Rules)
	if err != nil {
		c.Report(root.Get("walls").NameAt, "%v", err)
		return
	}
	g := groundChecker{Checker: c.Checker, root: root, setup: setup, ground: ground}
	var starts footholds
	for _, side := range rules.Armies {
		if setup.Rules.Commander != nil {
			starts[side] = g.checkZone(side)
		} else {
			starts[side] = g.checkTanks(side)
		}
	}
	g.checkPoints()
	if !c.Failed() {
		g.warnOfOutlyingWalls()
		g.warnOfParting(starts)
		g.warnOfUnreachablePoints(starts)
	}
}

// checkZone reports a zone that has no room for a tank, and returns the regions in it.
func (g groundChecker) checkZone(side rules.Army) []terrain.Region {
	zone := g.setup.Rules.Commander.Zone(side)
	regions := g.ground.RegionsIn(zone)
	if len(regions) == 0 {
		g.Report(g.root.Get("walls").NameAt, "walls fill %s's zone, from %s to %s, so it has nowhere to place a tank",
			side, spellPoint(zone.Min), spellPoint(zone.Max))
	}
	return regions
}

// checkTanks reports the first tank of each field that is in a wall, and returns the regions in which the army stands.
// Finding a tank's region is one descent of a tree, so the number of walls hardly matters.
func (g groundChecker) checkTanks(side rules.Army) []terrain.Region {
	places := placeChecker{Checker: g.Checker, root: g.root}
	regions := map[terrain.Region]bool{}
	for i, field := range g.setup.Armies[side].Fields {
		ref := fieldRef{side, int32(i)}
		at, found := g.firstInWall(&field, regions)
		if !found {
			continue
		}
		wallAt, how := g.wallAt(at)
		g.Report(wallAt, "the tank %s is %s", places.describe(placedTank{ref, at}), how)
		if places.listed(ref) == nil {
			break // one wall may cross all its stripes
		}
	}
	return slices.Sorted(maps.Keys(regions))
}

// firstInWall returns where the field's first tank in a wall stands, and notes the regions of those before it.
func (g groundChecker) firstInWall(f *battle.Field, regions map[terrain.Region]bool) (at rules.Point, found bool) {
	previous := terrain.NoRegion
	for k := range f.Tanks {
		at = f.Place(k)
		region := g.ground.Region(at)
		if region == terrain.NoRegion {
			return at, true
		}
		if region != previous { // it seldom is, and this spares a large army millions of writes
			regions[region] = true
			previous = region
		}
	}
	return at, false
}

// wallAt returns where the wall is written that keeps tanks from a place, and words that can follow "it is".
func (g groundChecker) wallAt(at rules.Point) (written tree.Place, how string) {
	r := &g.setup.Rules
	walls := g.root.Get("walls")
	i, inside := g.ground.WallAt(at)
	switch {
	case !inside: // the place is on a line with walls, or the edge of the field, on both sides
		return walls.NameAt, "squeezed by walls, with no room for a tank"
	case r.Walls[i].Contains(at):
		return walls.Children[i].At, fmt.Sprintf("in wall %d", i+1)
	}
	return walls.Children[i].At, fmt.Sprintf(`too near wall %d: a tank's centre stays %s ("tankRadius") from it`,
		i+1, rules.InUnits(r.TankRadius))
}

// spellPoint writes a place as a config does.
func spellPoint(p rules.Point) string {
	return "[" + rules.InUnits(p.X) + ", " + rules.InUnits(p.Y) + "]"
}
