package opponent

import (
	"slices"

	"metalrain/internal/sim/battle"
)

// lead gives a squad its orders. With no enemy near, it goes to its goal. Otherwise it fights if the odds are good, and
// keeps away if not. Those that come later then gather where it waits, until together they have the odds.
func (t *turn) lead(s *squad) {
	g := t.goals[s.site]
	near := those(t.foes, func(foe *squad) bool { return t.inContact(s, foe) || foe.aimsAt(s) })
	if len(near) == 0 {
		s.fighting = false
		t.findFlank(s, g)
		t.march(s, g)
		return
	}
	foe := least(near, func(foe *squad) int64 { return distance(s.at, foe.at) })
	enemies := those(t.foes, func(other *squad) bool {
		return slices.Contains(near, other) || t.threatens(other, foe.at, foe.radius)
	})
	hidden := !slices.ContainsFunc(near, func(foe *squad) bool { return foe.aimsAt(s) || !t.walls.Hides(s.at, foe.at) })
	arrived := distance(s.at, g.at) <= g.radius+2*t.spacing()
	odds := t.support(s, foe).odds(total(enemies))

	s.fighting = odds >= t.oddsToFight(s, hidden)
	switch {
	case t.usesCover && hidden && arrived && !t.disputed(g) && odds < 2*t.caution && 2*odds >= t.caution:
		s.fighting = false
		t.standGuard(s, g) // the enemy must come round the corner, a few at a time
	case s.fighting && t.isInTheWay(foe, s, g):
		t.fight(s.tanks, tanksOf(near))
	case s.fighting:
		s.fighting = false
		t.march(s, g)
	default:
		t.keepAway(s, foe, g, slices.ContainsFunc(near, func(foe *squad) bool { return foe.aimsAt(s) }))
	}
}

// inContact reports whether a squad of the enemy's is near enough to think about.
func (t *turn) inContact(s, foe *squad) bool {
	return t.threatens(foe, s.at, s.radius+t.spacing()+s.drives(2)) || t.threatens(s, foe.at, foe.radius)
}

// support returns the force of a squad, and of the others that are about as near to its foe.
func (t *turn) support(s, foe *squad) force {
	own := distance(s.at, foe.at)
	return total(those(t.squads, func(other *squad) bool {
		abreast := distance(other.at, foe.at) <= own+other.drives(3) && distance(other.at, s.at) <= 8*t.spacing()
		return abreast || t.inContact(other, foe)
	}))
}

// oddsToFight is lower for a fight that has begun, since a retreat costs tanks too. It is higher where the squad must
// first come round a corner or through a door, which only a few of its tanks can do at once.
func (t *turn) oddsToFight(s *squad, hidden bool) int64 {
	switch {
	case s.fighting:
		return t.wantedOdds() * 2 / 3
	case hidden && t.usesCover:
		return t.wantedOdds() * 9 / 8
	}
	return t.wantedOdds()
}

// disputed reports whether the enemy has a tank on a goal.
func (t *turn) disputed(g *goal) bool {
	onIt := func(enemy *battle.Tank) bool { return g.at.To(enemy.Position).Square() <= g.radius*g.radius }
	return g.index == quarry || slices.ContainsFunc(t.enemies, onIt)
}

// isInTheWay reports whether a foe is worth turning aside for. If not, it could lure a squad all over the map.
// One that is back at its own zone is left in peace, so that a player who has lost a battle can still come back.
func (t *turn) isInTheWay(foe, s *squad, g *goal) bool {
	enemyZone := t.Commander.Zone(t.army.Enemy()).Grown(int32(2 * t.spacing()))
	switch {
	case g.index == quarry:
		return true
	case enemyZone.Contains(foe.at) && !enemyZone.Contains(g.at):
		return foe.aimsAt(s) && t.threatens(foe, g.at, g.radius)
	case t.threatens(foe, g.at, g.radius+t.spacing()):
		return true
	}
	between := distance(foe.at, g.at) < distance(s.at, g.at)
	return foe.aimsAt(s) || between && !t.walls.Hides(s.at, foe.at)
}

// march takes a squad to its goal. If enemies wait there it keeps together, at the pace of its slowest tank.
func (t *turn) march(s *squad, g *goal) {
	s.flanking = s.flanking && distance(s.at, s.via) > 3*t.spacing()
	switch {
	case s.flanking:
		t.formUp(s, s.via, g.at, gait{pace: s.slowest})
	case g.index == quarry && len(t.enemies) > 0:
		t.fight(s.tanks, []*battle.Tank{nearest(s.at, t.enemies)})
	case g.threat.tanks > 0 && !g.held:
		t.formUp(s, g.at, g.mouth, gait{pace: s.slowest, haltsToFire: true})
	default:
		t.standGuard(s, g)
	}
}

// tanksOf returns some squads' tanks, or a fair sample of them if they are many.
func tanksOf(squads []*squad) (tanks []*battle.Tank) {
	const most = 48
	for _, s := range squads {
		tanks = append(tanks, s.tanks...)
	}
	return sample(tanks, most)
}
