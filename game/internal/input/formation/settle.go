package formation

import (
	"math"

	"metalrain/internal/sim/rules"
)

// settle returns as many places as are wanted, on ground where tanks can stand. A wanted place is kept if it is in
// sight of the stroke, since a tank behind a wall is not where the player sent it. The others move to the nearest free
// ground in sight. If that is too little, all close up, and only those that still have no room go round the corners.
func (g Ground) settle(wanted []rules.Point, drawn stroke) []rules.Point {
	var kept []rules.Point
	var seeds []spot
	for _, place := range wanted {
		anchor := g.nearestOpen(drawn.nearest(place))
		if len(seeds) == 0 || seeds[len(seeds)-1].at != anchor {
			seeds = append(seeds, spot{at: anchor, anchor: anchor})
		}
		if g.open(place) && g.sees(anchor, place) {
			kept = append(kept, place)
		}
	}
	if len(kept) == len(wanted) {
		return kept
	}

	// Ground that is in sight through a door or down a street may be far off, and would string the tanks out.
	reach := reachInGaps(len(wanted)) * g.gap
	atHand := func(anchor, at rules.Point) bool {
		return vec(at).Minus(vec(anchor)).Length() <= reach && g.sees(anchor, at)
	}
	loose := newFlood(g, g.gap, len(wanted))
	for _, place := range kept {
		loose.crowd.add(place)
	}
	loose.spread(seeds, atHand)
	if loose.done() {
		return loose.crowd.places
	}

	tight := newFlood(g, g.tightGap, len(wanted))
	border := tight.spread(seeds, atHand)
	tight.spread(border, func(_, _ rules.Point) bool { return true })
	for !tight.done() { // the ground is full, and the rules have these tanks stand as near as they can
		tight.crowd.places = append(tight.crowd.places, seeds[0].at)
	}
	return tight.crowd.places
}

// reachInGaps returns the radius of a quarter circle that holds n places, as the corner of two walls leaves one.
func reachInGaps(n int) float64 { return 1 + math.Sqrt(4*float64(n)/math.Pi) }
