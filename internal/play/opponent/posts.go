package opponent

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// standGuard forms a squad up on its goal, facing the corner or door by which the enemy will come.
func (t *turn) standGuard(s *squad, g *goal) {
	mouth := g.mouth
	if len(t.foes) > 0 {
		foe := least(t.foes, func(foe *squad) int64 { return distance(g.at, foe.at) })
		if distance(g.at, foe.at) < foe.longest+6*t.spacing() {
			mouth = t.walls.Route(g.at, g.at, foe.at).At
		}
	}
	t.formUp(s, g.at, mouth, hurry)

	// Near its post is good enough for a tank, but that may be just off a small point.
	first := nearest(g.at, s.tanks)
	if !g.held && !first.Orders.Busy() && distance(first.Position, g.at) >= g.radius && t.Kinds[first.Kind].Pace > 0 {
		t.order(first, battle.Command{Verb: battle.Move, At: g.at})
	}
}

// formUp sends a squad to stand in ranks that face a point, the shortest range in front.
func (t *turn) formUp(s *squad, at, facing rules.Point, how gait) {
	if t.plods {
		how.pace = t.Kinds[least(t.wares, func(kind rules.KindID) int64 { return t.Kinds[kind].Pace })].Pace
	}
	tanks := slices.Clone(s.tanks)
	byRange := func(a, b *battle.Tank) int { return cmp.Compare(t.rangeOf(a.Kind), t.rangeOf(b.Kind)) }
	slices.SortStableFunc(tanks, byRange)
	forward := at.To(facing)
	gap := t.spacing() * 3 / 4
	width := max(7, 2*int(rules.Isqrt(int64(len(tanks)))))
	var depth int64
	for rank := range slices.Chunk(tanks, width) {
		// The tanks take their posts in the order in which they stand, so that no paths cross.
		side := func(tank *battle.Tank) int64 { return forward.Cross(at.To(tank.Position)) }
		slices.SortStableFunc(rank, func(a, b *battle.Tank) int { return cmp.Compare(side(a), side(b)) })
		for i, tank := range rank {
			post := t.Arena().Nearest(offset(at, forward, -depth, int64(i-len(rank)/2)*gap))
			if !t.walls.Clear(at, post) {
				post = at // and the tank parks as near to that as it finds room, on the right side of the wall
			}
			t.sendToPost(tank, post, how)
		}
		depth += gap
	}
}

// huddle sends a whole squad to one spot.
func (t *turn) huddle(s *squad, at rules.Point) {
	for _, tank := range s.tanks {
		t.sendToPost(tank, at, hurry)
	}
}

// wait stops a squad where it is.
func (t *turn) wait(s *squad) {
	for _, tank := range s.tanks {
		if tank.Orders.Busy() {
			t.order(tank, battle.Command{Verb: battle.Stop})
		}
	}
}
