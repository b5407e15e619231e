package commander

import (
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Armed is an order that a key has chosen, and that waits for the left button to say where.
type Armed int

// The orders that can be armed.
const (
	Unarmed Armed = iota
	AttackMove
	Rally
)

// The keys of the orders. The usual A and F select the army and fit the view, and the buy bar has the top row.
const (
	AttackMoveKey = "g"
	HoldKey       = "h"
	RallyKey      = "c"
)

// Armed returns the order that the next click gives.
func (c *Controls) Armed() Armed { return c.armed }

// ArmAttackMove has the next click or drag send the selection fighting its way there.
func (c *Controls) ArmAttackMove() {
	if c.canDrive() {
		c.arm(AttackMove)
	}
}

// ArmRally has the next click set the rally point. If that is armed already, it removes the point.
func (c *Controls) ArmRally() {
	if c.armed != Rally {
		c.arm(Rally)
		return
	}
	c.armed = Unarmed
	if c.rally() != nil {
		c.session.Do(session.Give(battle.Command{Verb: battle.NoRally}))
		c.say("New tanks now stay where they arrive")
	}
}

func (c *Controls) arm(order Armed) {
	c.dropGesture()
	c.armed = order
	c.armedByShift = false
}

// giveArmed gives the armed order. While Shift is held an attack-move stays armed, for the next waypoint.
func (c *Controls) giveArmed(at aim) {
	if c.armed == Rally {
		c.setRally(at)
	} else {
		c.send(battle.AttackMove, at)
	}
	c.armedByShift = c.armed == AttackMove && c.pointer.Shift
	if !c.armedByShift {
		c.armed = Unarmed
	}
}

// keepArmed drops an attack-move once Shift is let go after a waypoint, or when nobody is left to make it.
func (c *Controls) keepArmed() {
	if c.armed != AttackMove || c.left.held {
		return
	}
	if c.armedByShift && !c.pointer.Shift || len(c.mobile()) == 0 {
		c.armed = Unarmed
	}
}

// setRally plants the flag where a gesture ends, since it has followed the pointer there.
func (c *Controls) setRally(at aim) {
	if at.to != nil {
		at.from = *at.to
	}
	flag := c.rules.Arena().Nearest(at.from.Vector())
	c.session.Do(session.Give(battle.Command{Verb: battle.Rally, At: flag}))
	c.pings = append(c.pings, guides.Ping{At: flag})
}

// rally returns the player's rally point, or nil.
func (c *Controls) rally() *rules.Point {
	if point := c.session.Status().Score.Rallies[session.Player]; point.Set {
		return &point.At
	}
	return nil
}
