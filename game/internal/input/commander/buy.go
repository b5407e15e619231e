package commander

import (
	"cmp"
	"maps"
	"slices"

	"metalrain/game/internal/input/formation"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// longestRow is the most tanks that one drag places.
const longestRow = 100

// forecast is the battle as the view shows it, with the purchases of a row so far. It lets battle.Check judge a
// purchase on the game loop, which may not read the match.
type forecast struct {
	rules  *rules.Rules
	view   *battle.View
	ledger battle.Ledger // for the tanks that are on their way
	score  battle.Score
}

func (f *forecast) Score() battle.Score { return f.score }

// Tank finds none, since a purchase names none.
func (*forecast) Tank(rules.ID) (battle.Tank, bool) { return battle.Tank{}, false }

func (f *forecast) Occupied(at rules.Point) bool {
	overlaps := func(t battle.TankView) bool { return f.rules.Overlap(t.Position, at) }
	return f.ledger.Reserves(f.rules, at) || slices.ContainsFunc(f.view.Tanks, overlaps)
}

func purchase(ghost guides.Ghost) battle.Command {
	return battle.Command{Army: session.Player, Verb: battle.Buy, Kind: ghost.Kind, At: ghost.At}
}

// snapped moves a point that is just outside the player's zone onto its edge. The zone holds the tanks' centres, but is
// painted around their hulls, so its rim looks as if it could be built on. Each axis snaps by itself, so that a row
// along an edge stays on it even if the drag overshoots the corner.
func (c *Controls) snapped(at rules.Point) rules.Point {
	reach := 2 * c.rules.TankRadius // from afar the hulls, and the rim with them, are drawn larger than life
	inside := c.rules.Commander.Zone(session.Player).Nearest(at.Vector())
	way := at.To(inside)
	if max(way.X, -way.X) <= reach {
		at.X = inside.X
	}
	if max(way.Y, -way.Y) <= reach {
		at.Y = inside.Y
	}
	return at
}

// ghosts returns the tanks that letting go would buy, and the first reason against any.
func (c *Controls) ghosts() (ghosts []guides.Ghost, refusal error) {
	places := []rules.Point{c.snapped(c.cursor())}
	if c.left.held {
		places = formation.Row(c.rules, c.snapped(c.left.from), c.snapped(c.cursor()), longestRow)
	} else if c.pointer.OnPanel {
		return nil, nil
	}
	status := c.session.Status()
	ahead := forecast{rules: c.rules, view: c.session.View(), score: status.Score}
	ahead.ledger.Arrivals = status.Arrivals
	for _, at := range places {
		ghost := guides.Ghost{Kind: c.Shop.hand, At: at}
		err := battle.Check(c.rules, &ahead, purchase(ghost))
		ghost.Refused = err != nil
		if !ghost.Refused {
			ahead.score.Enlist(c.rules, &battle.Tank{Army: session.Player, Kind: ghost.Kind})
		}
		ghosts = append(ghosts, ghost)
		refusal = cmp.Or(refusal, err)
	}
	return ghosts, refusal
}

// buy places the ghosts that can stand. The kind stays in hand while there is energy for another.
func (c *Controls) buy() {
	ghosts, refusal := c.ghosts()
	var orders []battle.Command
	for _, ghost := range ghosts {
		if !ghost.Refused {
			orders = append(orders, purchase(ghost))
		}
	}
	if len(orders) == 0 {
		c.say(session.Reason(refusal))
		return
	}
	score := c.session.Status().Score
	c.purchases = append(c.purchases, score.Bought[session.Player])
	c.boughtAt = c.pointer.At
	c.session.Do(session.Give(orders...))
	if score.Energy(c.rules, session.Player) < int64(len(orders)+1)*c.rules.Kinds[c.Shop.hand].Cost {
		c.Shop.PutDown()
	}
}

// Undo takes back the last click's or drag's tanks, before the start.
func (c *Controls) Undo() {
	bought := c.session.Status().Score.Bought[session.Player]
	if bought == 0 {
		c.say("Nothing to take back")
		return
	}
	kept := bought - 1
	if last := len(c.purchases) - 1; last >= 0 {
		kept = c.purchases[last]
		c.purchases = c.purchases[:last]
	}
	var tanks []rules.ID
	// The computer buys only after the start, so until then the player's tanks have the ids from 1 up.
	for id := kept + 1; id <= bought; id++ {
		tanks = append(tanks, rules.ID(id))
	}
	c.takeBack(tanks)
}

// Remove takes back the selected tanks, before the start.
func (c *Controls) Remove() {
	if len(c.selected) == 0 {
		c.say(selectFirst)
		return
	}
	c.purchases = nil
	c.takeBack(slices.Collect(maps.Keys(c.selected)))
}

func (c *Controls) takeBack(tanks []rules.ID) {
	c.session.Do(session.TakeBack(tanks...))
	if c.session.Status().Phase == session.Deploying { // the ids are about to mean other tanks
		c.selected = nil
		clear(c.groups)
	}
}
