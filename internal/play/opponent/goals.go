package opponent

import "metalrain/internal/sim/rules"

// site is a place to which the opponent sends tanks.
type site struct {
	at     rules.Point
	radius int64
	point  int         // its index among the capture points, if it is one
	remote int64       // how far it is from home, in per cent of the way across the arena
	mouth  rules.Point // the last corner on the enemy's way to it, or the enemy's zone if there is none
}

// The first two sites are no capture points.
const (
	camp       = iota // where spare tanks wait: in its zone or, if it has no point to hold, in the middle of the arena
	quarry            // wherever the enemy is
	firstPoint        // the capture points that it can reach follow
)

// goal is a site as one turn sees it.
type goal struct {
	site
	index   int
	held    bool  // by the opponent
	threat  force // the enemies that are on it or near it
	pursued bool  // tanks were sent there in the last turn
	sent    force // in this turn
}

func (g *ground) findSites() []site {
	enemyHome := g.standable(middle(g.Commander.Zone(g.army.Enemy())).Vector())
	sites := []site{camp: {at: g.home, radius: 2 * g.spacing()}, quarry: {at: enemyHome}}
	for i, point := range g.Commander.Points {
		if at := g.standable(point.At.Vector()); point.Covers(at) {
			sites = append(sites, site{at: at, radius: point.Radius - distance(at, point.At), point: i})
		}
	}
	if len(sites) == firstPoint {
		sites[camp].at = g.standable(middle(g.Arena()).Vector())
	}
	for i := range sites {
		s := &sites[i]
		length, _ := g.walls.Distance(g.home, s.at)
		s.remote = 100 * length / g.across()
		s.mouth = g.walls.Route(s.at, s.at, enemyHome).At
	}
	return sites
}

func (t *turn) weighSites() []*goal {
	goals := make([]*goal, len(t.sites))
	for i, s := range t.sites {
		g := &goal{site: s, index: i, held: i == camp || i >= firstPoint && t.score.Points[s.point].HeldBy(t.army)}
		if i == quarry && len(t.foes) > 0 {
			g.at = least(t.foes, func(foe *squad) int64 { return distance(t.home, foe.at) }).at
		}
		g.threat = total(those(t.foes, func(foe *squad) bool { return t.threatens(foe, g.at, g.radius) }))
		goals[i] = g
	}
	for _, tank := range t.own {
		goals[t.duties[tank.ID].site].pursued = true
	}
	return goals
}

// leads reports whether it holds more points than the enemy.
func (t *turn) leads() bool { return t.score.Held(t.army) > t.score.Held(t.army.Enemy()) }

// groundDecides reports whether it can reach enough points to win by holding them.
func (t *turn) groundDecides() bool {
	reachable := len(t.sites) - firstPoint
	return 2*reachable > len(t.Commander.Points) || t.leads()
}

// timeToHunt reports whether it must destroy the enemy to win, and has nothing to gain by waiting: no more energy
// comes, or the enemy holds more points, or it is clearly the stronger now that both have had a wave.
func (t *turn) timeToHunt() bool {
	if t.groundDecides() {
		return false
	}
	lastWave := min(t.Commander.Waves*int64(t.Commander.WaveTicks), int64(t.LimitTicks)/2)
	now := int64(t.now)
	losesOnGround := t.score.Held(t.army.Enemy()) > t.score.Held(t.army)
	isStronger := t.now >= t.Commander.WaveTicks && t.forceOf(t.own...).odds(total(t.foes)) >= 150
	return losesOnGround || now >= lastWave || isStronger
}

// wantedOdds returns the odds at which it starts a fight. They fall as defeat or the time limit comes near,
// since a poor chance is then better than none.
func (t *turn) wantedOdds() int64 {
	if t.leads() {
		return t.caution
	}
	gonePercent := 100 * int64(t.now) / int64(t.LimitTicks)
	if victory := t.Commander.VictoryTicks; victory > 0 {
		gonePercent = max(gonePercent, 100*int64(t.score.Ahead[t.army.Enemy()])/int64(victory))
	}
	if t.timeToHunt() {
		gonePercent += 30
	}
	return t.caution * min(max(0, 2*(100-gonePercent)), 100) / 100
}
