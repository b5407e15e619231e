package commander

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"metalrain/game/internal/input/formation"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// mobile returns the selected tanks that can drive.
func (c *Controls) mobile() []battle.TankView {
	return slices.DeleteFunc(c.Selected(), func(t battle.TankView) bool { return c.rules.Kinds[t.Kind].Pace == 0 })
}

// formUp returns a Move or an AttackMove for each tank, to a formation with the shortest guns in front.
// It also returns the middle of the front rank.
func (c *Controls) formUp(verb battle.Verb, tanks []battle.TankView, at aim) ([]battle.Command, rules.Point) {
	groups := c.byRange(tanks)
	starts := c.starts(groups)
	ranks := c.ranks(tanks, at)
	pace := c.paceOf(tanks)
	if c.pointer.Ctrl {
		pace = 0 // each at its own
	}
	orders := make([]battle.Command, 0, len(tanks))
	for g, goals := range ranks.Fill(starts) {
		for i, goal := range goals {
			orders = append(orders, battle.Command{Verb: verb, Tank: groups[g][i].ID, At: goal, Pace: pace})
		}
	}
	return orders, formation.Centre(ranks[0])
}

// byRange groups tanks by their guns' range, the shortest first.
func (c *Controls) byRange(tanks []battle.TankView) [][]battle.TankView {
	groups := map[int64][]battle.TankView{}
	for _, tank := range tanks {
		reach := cmp.Or(c.rules.Kinds[tank.Kind].Range, math.MaxInt64) // a range of 0 means no limit
		groups[reach] = append(groups[reach], tank)
	}
	var ordered [][]battle.TankView
	for _, reach := range slices.Sorted(maps.Keys(groups)) {
		ordered = append(ordered, groups[reach])
	}
	return ordered
}

// starts returns where each tank will set out from: where it stands or, for a queued order, where its others end.
func (c *Controls) starts(groups [][]battle.TankView) [][]rules.Point {
	var routes map[rules.ID][]guides.Leg
	if c.pointer.Shift {
		routes = c.routes()
	}
	starts := make([][]rules.Point, len(groups))
	for g, group := range groups {
		for _, tank := range group {
			start := tank.Position
			if route := routes[tank.ID]; len(route) > 0 {
				start = route[len(route)-1].To
			}
			starts[g] = append(starts[g], start)
		}
	}
	return starts
}

// paceOf returns the pace that keeps tanks together, which is the slowest one's. It is 0 if they are all as fast.
func (c *Controls) paceOf(tanks []battle.TankView) int64 {
	slowest, fastest := int64(math.MaxInt64), int64(0)
	for _, tank := range tanks {
		slowest = min(slowest, c.rules.Kinds[tank.Kind].Pace)
		fastest = max(fastest, c.rules.Kinds[tank.Kind].Pace)
	}
	if slowest >= fastest {
		return 0
	}
	return slowest
}

// MixesSpeeds reports whether some of the selected tanks would wait for others.
func (c *Controls) MixesSpeeds() bool { return c.paceOf(c.mobile()) > 0 }

// ranks returns the formation that a gesture asks of some tanks, of which there is at least one.
func (c *Controls) ranks(tanks []battle.TankView, at aim) formation.Ranks {
	from := c.rules.Arena().Nearest(at.from.Vector())
	ground := formation.On(c.rules, c.walls, positions(tanks), from)
	if at.to == nil {
		return ground.Abreast(len(tanks), from, c.threat(from))
	}
	to := c.rules.Arena().Nearest(at.to.Vector())
	return ground.Along(len(tanks), from, to, c.threat(from))
}

func positions(tanks []battle.TankView) []rules.Point {
	points := make([]rules.Point, len(tanks))
	for i, tank := range tanks {
		points[i] = tank.Position
	}
	return points
}

// threat returns the middle of the enemies nearest to a point. A formation faces it.
// Facing only the nearest enemy would make a line swing about with every step of that one.
func (c *Controls) threat(to rules.Point) rules.Point {
	const most = 6
	var enemies []rules.Point
	for _, tank := range c.session.View().Tanks {
		if tank.Army != session.Player {
			enemies = append(enemies, tank.Position)
		}
	}
	if len(enemies) == 0 {
		return rules.Point{X: c.rules.Arena().Max.X, Y: to.Y}
	}
	slices.SortFunc(enemies, func(a, b rules.Point) int { return cmp.Compare(to.To(a).Square(), to.To(b).Square()) })
	return formation.Centre(enemies[:min(len(enemies), most)])
}
