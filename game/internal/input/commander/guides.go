package commander

import (
	"slices"
	"time"

	"metalrain/game/internal/session"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Guides returns what the field should show of the player's doings, and why a ghost is refused, if one is.
func (c *Controls) Guides() (shown guides.Guides, refusal error) {
	if c.session.Status().Phase == session.Over {
		return guides.Guides{}, nil
	}
	shown = guides.Guides{
		Army:     session.Player,
		Selected: c.Selected(),
		Routes:   c.routes(),
		Rally:    c.rally(),
		Pings:    c.pings,
	}
	switch {
	case c.Shop.holding:
		shown.Placing = true
		// No ghost is shown until the pointer leaves the last purchase, where it would be refused for the new tank.
		if c.left.held || c.pointer.At != c.boughtAt {
			shown.Ghosts, refusal = c.ghosts()
		}
	case c.armed == AttackMove && c.left.held:
		c.preview(&shown, rules.Assault, c.aimOf(c.left))
	case c.right.held:
		c.preview(&shown, rules.Travel, c.aimOf(c.right))
	case c.armed == Unarmed && c.dragged(c.left):
		shown.Box = new(c.box())
		shown.Hovered = c.boxed().In(c.session.View())
	case c.pointer.OnPanel:
		// Nothing on the field is pointed at.
	case c.armed == AttackMove:
		c.preview(&shown, rules.Assault, c.aimOf(c.beginDrag()))
	case c.armed == Rally:
		shown.NextRally = new(c.rules.Arena().Nearest(c.cursor().Vector()))
	default:
		if tank := c.tankUnderPointer(); tank != nil {
			shown.Hovered = []battle.TankView{*tank}
		}
	}
	return shown, refusal
}

// preview shows what an order would do: the enemy that it would attack, or where the tanks would stand.
func (c *Controls) preview(shown *guides.Guides, task rules.Task, at aim) {
	if enemy, alive := c.find(at.enemy); alive {
		shown.Hovered = []battle.TankView{enemy}
	} else if tanks := c.mobile(); len(tanks) > 0 {
		shown.Places = slices.Concat(c.ranks(tanks, at)...)
		shown.Task = task
	}
}

// Aiming reports whether a click would now attack, or give an armed order. The window then shows crosshairs.
func (c *Controls) Aiming() bool {
	if c.pointer.OnPanel {
		return c.armed != Unarmed && c.pointer.OnMinimap != nil
	}
	onEnemy := !c.Shop.holding && c.beginDrag().enemy != 0
	return c.armed != Unarmed || onEnemy && len(c.Selected()) > 0
}

// routes returns where the orders of each of the player's tanks will take it.
func (c *Controls) routes() map[rules.ID][]guides.Leg {
	orders := c.session.Status().Orders
	if len(orders) == 0 {
		return nil
	}
	tanks := c.session.View().Tanks
	positions := make(map[rules.ID]rules.Point, len(tanks))
	for _, tank := range tanks {
		positions[tank.ID] = tank.Position
	}
	routes := make(map[rules.ID][]guides.Leg, len(orders))
	for id, queue := range orders {
		routes[id] = route(positions[id], queue, positions)
	}
	return routes
}

// route follows a tank's orders from where it stands. It passes over the pursuit of a tank that has been destroyed.
func route(at rules.Point, queue []rules.Order, positions map[rules.ID]rules.Point) []guides.Leg {
	legs := make([]guides.Leg, 0, len(queue))
	for _, order := range queue {
		switch order.Task {
		case rules.Travel, rules.Assault:
			at = order.To
		case rules.Pursue:
			quarry, alive := positions[order.Quarry]
			if !alive {
				continue
			}
			at = quarry
		case rules.Guard: // where the last order ends
		}
		legs = append(legs, guides.Leg{Task: order.Task, To: at})
	}
	return legs
}

func (c *Controls) agePings(elapsed time.Duration) {
	for i := range c.pings {
		c.pings[i].Age += elapsed
	}
	c.pings = slices.DeleteFunc(c.pings, func(p guides.Ping) bool { return p.Age > guides.PingTime })
}
