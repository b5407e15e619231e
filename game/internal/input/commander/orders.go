package commander

import (
	"slices"

	"metalrain/game/internal/session"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const selectFirst = "Select tanks first: click one, drag a box, or press A"

// send has the selection attack the enemy that a gesture is aimed at, or else go there by a Move or an AttackMove.
// With Shift the order waits for those that the tanks have.
func (c *Controls) send(verb battle.Verb, at aim) {
	enemy, attacking := c.find(at.enemy)
	if attacking {
		if c.giveEach(battle.Command{Verb: battle.Attack, Target: enemy.ID, Queued: c.pointer.Shift}) {
			c.pings = append(c.pings, guides.Ping{At: enemy.Position, Hostile: true})
		}
		return
	}
	if at.enemy != 0 { // it fell during the click, and its friends are no place to drive into blindly
		verb = battle.AttackMove
	}
	if !c.canDrive() {
		return
	}
	orders, front := c.formUp(verb, c.mobile(), at)
	for i := range orders {
		orders[i].Queued = c.pointer.Shift
	}
	c.session.Do(session.Give(orders...))
	c.pings = append(c.pings, guides.Ping{At: front, Hostile: verb == battle.AttackMove})
}

// find returns a tank, if it is alive.
func (c *Controls) find(id rules.ID) (tank battle.TankView, alive bool) {
	tanks := c.session.View().Tanks
	if i := slices.IndexFunc(tanks, func(t battle.TankView) bool { return t.ID == id }); i >= 0 {
		return tanks[i], true
	}
	return battle.TankView{}, false
}

// canDrive reports whether any selected tank can drive, and if not, tells the player why.
func (c *Controls) canDrive() bool {
	switch {
	case len(c.Selected()) == 0:
		c.say(selectFirst)
	case len(c.mobile()) == 0:
		c.say(session.Reason(battle.ErrImmobile))
	default:
		return true
	}
	return false
}

// Stop has the selected tanks drop their orders. It reports whether there were any tanks.
func (c *Controls) Stop() bool {
	c.armed = Unarmed
	return c.giveEach(battle.Command{Verb: battle.Stop})
}

// Hold has the selected tanks stand firm, at once or after their other orders. It reports whether there were any.
func (c *Controls) Hold(queued bool) bool {
	c.armed = Unarmed
	return c.giveEach(battle.Command{Verb: battle.Hold, Queued: queued})
}

// giveEach gives every selected tank the same order, and reports whether there were any.
func (c *Controls) giveEach(order battle.Command) bool {
	var orders []battle.Command
	for _, tank := range c.Selected() {
		order.Tank = tank.ID
		orders = append(orders, order)
	}
	if len(orders) == 0 {
		c.say(selectFirst)
		return false
	}
	c.session.Do(session.Give(orders...))
	return true
}
