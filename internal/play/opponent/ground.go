package opponent

import (
	"slices"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// ground is the arena as one side sees it.
type ground struct {
	*rules.Rules
	army   rules.Army
	walls  *terrain.Map
	region terrain.Region // where it buys its tanks, and so all that they can reach
	home   rules.Point    // the middle of its zone

	routes     map[[2]rules.Point]int64 // lengths of the ways between squares of the ground
	routesLeft int                      // how many more it may measure in this turn
}

const (
	routesPerTurn = 24      // a way round many walls is dear to find, and a turn must fit into a frame
	mostRoutes    = 1 << 16 // at which it forgets them all
)

func survey(r *rules.Rules, army rules.Army) *ground {
	walls, err := terrain.New(r)
	if err != nil {
		panic(err) // a config with such walls is refused when it is loaded
	}
	g := &ground{Rules: r, army: army, walls: walls, routes: map[[2]rules.Point]int64{}}
	g.region = g.bestRegion()
	g.home = g.standable(middle(r.Commander.Zone(army)).Vector())
	return g
}

// bestRegion returns the part of its zone from which the most points can be reached, or else the enemy's zone.
func (g *ground) bestRegion() (best terrain.Region) {
	enemyRegions := g.walls.RegionsIn(g.Commander.Zone(g.army.Enemy()))
	most := -1
	for _, region := range g.walls.RegionsIn(g.Commander.Zone(g.army)) {
		merit := 0
		if _, shared := slices.BinarySearch(enemyRegions, region); shared {
			merit++
		}
		for _, point := range g.Commander.Points {
			if point.Covers(g.walls.Nearest(region, point.At)) {
				merit += 2
			}
		}
		if merit > most {
			best, most = region, merit
		}
	}
	return best
}

// standable returns the nearest place to which its tanks can drive.
func (g *ground) standable(at rules.Vector) rules.Point {
	return g.walls.Nearest(g.region, g.Arena().Nearest(at))
}

// way returns about how far it is to drive between two places. It measures once for each pair of squares, and guesses
// if there is no way or the turn has measured enough.
func (g *ground) way(from, to rules.Point) int64 {
	straight := from.To(to).Length()
	if g.walls.Clear(from, to) {
		return straight
	}
	key := [2]rules.Point{g.square(from), g.square(to)}
	if length, known := g.routes[key]; known {
		return length
	}
	guess := straight * 3 / 2
	if g.routesLeft <= 0 {
		return guess
	}
	g.routesLeft--
	length, possible := g.walls.Distance(from, to)
	if !possible {
		return guess
	}
	if len(g.routes) >= mostRoutes {
		clear(g.routes)
	}
	g.routes[key] = length
	return length
}

func (g *ground) square(p rules.Point) rules.Point {
	offset := g.Arena().Min.To(p)
	return rules.Point{X: int32(offset.X / g.spacing()), Y: int32(offset.Y / g.spacing())}
}

// spacing leaves a tank's width between neighbours, for those behind to fire through.
// It is the measure of all the opponent's lengths, so that it plays alike at any scale.
func (g *ground) spacing() int64 { return 4 * g.TankRadius }

// across is longer than any straight line in the arena.
func (g *ground) across() int64 {
	size := g.Arena().Min.To(g.Arena().Max)
	return size.X + size.Y
}

// rangeOf returns a kind's range, with "no limit" as a length.
func (g *ground) rangeOf(kind rules.KindID) int64 {
	if limit := g.Kinds[kind].Range; limit > 0 {
		return min(limit, g.across())
	}
	return g.across()
}

// driveDistance returns how far a kind drives in so many ticks.
func (g *ground) driveDistance(kind rules.KindID, ticks rules.Tick) int64 {
	return min(g.Kinds[kind].Pace, g.TankRadius) * int64(ticks) / rules.BeatTicks
}
