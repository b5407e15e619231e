package spatial

import (
	"math"

	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// raiseWalls gives the index its terrain, if the battle has walls.
func (x *Index) raiseWalls() {
	if len(x.rules.Walls) == 0 {
		return
	}
	var err error
	if x.terrain, err = terrain.New(x.rules); err != nil {
		panic("spatial: a Setup must come from a checked config: " + err.Error())
	}
	for army, advances := range x.rules.Advancing {
		if advances {
			x.chases[army] = x.terrain.NewChase()
		}
	}
}

// guide points a tank that is driving to a destination at the next corner of its route, or at its end.
func (x *Index) guide(tank *rules.Follower, to rules.Point) {
	if x.terrain != nil {
		next := x.terrain.Route(tank.At, tank.Motion.Goal, to)
		x.rules.Follow(tank.Motion, &tank.Orders.Headway, tank.At, next, to)
	}
}

// Charts reports whether a battle's builds must have the armies' ways to each other charted.
func Charts(r *rules.Rules) bool { return len(r.Walls) > 0 && r.Advancing != [2]bool{} }

// Chart works out an army's ways to the enemy. It must be done in each tick in which goals are chosen, before they are.
// Both armies may do it at once, with a Scanner each.
func (s *Scanner) Chart(army rules.Army) {
	chase := s.index.chases[army]
	if chase == nil {
		return
	}
	chase.Chart(func(within rules.Box, to rules.Point) (enemy rules.Point, found bool) {
		search := Search{From: to, RangeSquared: math.MaxInt64, Within: &within}
		search.Armies[army.Enemy()] = true
		if tank := s.First(search); tank != NoSlot {
			return s.index.Position(tank), true
		}
		return enemy, false
	})
}

// closeInAmongWalls sends a tank along its army's chase, or straight at its nearest enemy if the way is clear.
// If it can reach no enemy, it goes as near to that one as it can.
func (s *Scanner) closeInAmongWalls(m *rules.Motion, army rules.Army, from rules.Point) {
	x := s.index
	next, advice := x.chases[army].Next(from, m.Goal)
	if advice != terrain.Follow {
		enemy, found := s.nearestEnemy(m, army, from)
		switch {
		case !found:
			return
		case x.terrain.Clear(from, enemy):
			next = rules.Waypoint{At: enemy, Last: true}
		case advice == terrain.NoWay:
			next = x.terrain.Route(from, m.Goal, enemy)
		}
	}
	x.rules.Skirt(m, from, next)
}
