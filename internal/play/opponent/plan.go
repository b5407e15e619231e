package opponent

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// shareOut gives every tank a goal. The points get as many tanks as each needs, the cheapest first, and those that it
// can't win get none. The other tanks go to the front, which it returns.
func (t *turn) shareOut() (front *goal) {
	free := t.formSquads(t.own)
	for _, s := range free {
		slices.SortStableFunc(s.tanks, t.fastestFirst)
	}
	former := t.duties
	t.duties = make(map[rules.ID]duty, len(t.own))
	send := func(g *goal, tanks []*battle.Tank) {
		for _, tank := range tanks {
			d := former[tank.ID]
			d.flanking = d.flanking && d.site == g.index
			d.site = g.index
			t.duties[tank.ID] = d
		}
		g.sent = g.sent.plus(t.forceOf(tanks...))
	}

	if t.needsReserve() {
		send(t.goals[camp], t.draft(t.goals[camp], free))
	}
	points := t.pointsByPrice()
	var manned []*goal
	for _, g := range points {
		if t.isMajority(manned) && !t.leads() && !g.held && g.threat.tanks > 0 {
			continue // it has a fight to win first
		}
		if party := t.draft(g, free); party != nil {
			send(g, party)
			manned = append(manned, g)
		}
	}
	front = t.chooseFront(points, manned)
	for _, s := range free {
		if stays := s.fighting && t.goals[s.site].sent.tanks > 0; stays {
			send(t.goals[s.site], s.tanks)
		} else {
			send(front, s.tanks)
		}
	}
	return front
}

// needsReserve reports whether its army is so small that one fight could end the match, unless a tank stays at home.
func (t *turn) needsReserve() bool {
	const few = 12
	_, waveComes := t.Commander.NextWave(t.now)
	hasOthers := len(t.own) > 1 || waveComes && t.now > t.Commander.WaveTicks
	return len(t.own) < few && hasOthers && t.groundDecides() && t.goals[camp].threat.tanks == 0
}

func (t *turn) fastestFirst(a, b *battle.Tank) int {
	return cmp.Compare(t.Kinds[b.Kind].Pace, t.Kinds[a.Kind].Pace)
}

// pointsByPrice returns the points that it wants, beginning with those that are near and have few enemies.
func (t *turn) pointsByPrice() []*goal {
	army := t.forceOf(t.own...)
	price := func(g *goal) int64 {
		price := g.remote + g.threat.odds(army) + t.roll(10, goalChoice, int64(g.index))
		if g.pursued {
			price -= 15 // or it would change its mind half way there
		}
		if g.held {
			price -= 15
		}
		return price
	}
	points := slices.Clone(t.goals[firstPoint:])
	slices.SortStableFunc(points, func(a, b *goal) int { return cmp.Compare(price(a), price(b)) })
	if t.modest {
		slices.SortStableFunc(points, func(a, b *goal) int { return cmp.Compare(a.remote, b.remote) })
		return points[:min(len(points), len(t.Commander.Points)/2+1)]
	}
	return points
}

// draft takes the nearest tanks that are enough for a goal out of their squads. If all are too few it takes none.
func (t *turn) draft(g *goal, free []*squad) (party []*battle.Tank) {
	needed := t.wantedOdds() * 5 / 4
	if g.held {
		needed = t.wantedOdds()
	}
	var sum force
	squads := t.soonestFirst(g, free)
	for i, s := range squads {
		for n, tank := range s.tanks {
			party = append(party, tank)
			sum = sum.plus(t.forceOf(tank))
			if g.threat.tanks > 0 && sum.odds(g.threat) < needed {
				continue
			}
			for _, emptied := range squads[:i] {
				emptied.tanks = nil
			}
			s.tanks = s.tanks[n+1:]
			return party
		}
	}
	return nil
}

// soonestFirst returns the squads that have tanks to send, in the order in which those could be at a goal.
// Those that are bound for it already get a head start, so that tanks don't swap their duties to and fro.
func (t *turn) soonestFirst(g *goal, squads []*squad) []*squad {
	squads = those(squads, func(s *squad) bool { return len(s.tanks) > 0 && s.slowest > 0 })
	ticks := make(map[*squad]int64, len(squads))
	for _, s := range squads {
		ticks[s] = t.way(s.at, g.at) * second / max(1, t.driveDistance(s.tanks[0].Kind, second))
		switch {
		case s.site == g.index:
			ticks[s] /= 2
		case s.fighting:
			ticks[s] += fightTicks
		}
	}
	slices.SortStableFunc(squads, func(a, b *squad) int { return cmp.Compare(ticks[a], ticks[b]) })
	return squads
}

// chooseFront returns where the tanks go that no point needs: to a point that it must yet win,
// or else to the point that has the most enemies, or else to the one that the enemy will come to first.
func (t *turn) chooseFront(points, manned []*goal) *goal {
	if t.timeToHunt() {
		return t.goals[quarry]
	}
	if len(points) == 0 {
		return t.goals[camp]
	}
	if !t.isMajority(manned) && len(manned) < len(points) {
		return points[slices.IndexFunc(points, func(g *goal) bool { return g.sent.tanks == 0 })]
	}
	toWin := those(manned, func(g *goal) bool { return !g.held && g.threat.tanks > 0 })
	if len(toWin) > 0 && !t.leads() {
		return toWin[0]
	}
	if fiercest := least(manned, func(g *goal) int64 { return -g.threat.health }); fiercest.threat.tanks > 0 {
		return fiercest
	}
	slices.SortStableFunc(manned, func(a, b *goal) int { return cmp.Compare(a.remote, b.remote) })
	return manned[min(len(t.Commander.Points)/2, len(manned)-1)]
}

func (t *turn) isMajority(points []*goal) bool { return 2*len(points) > len(t.Commander.Points) }
