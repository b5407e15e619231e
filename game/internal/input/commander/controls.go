// Package commander turns a player's clicks and keys into selections and orders. It needs no window.
//
// Controls takes the mouse once a frame, and acts when a button is let go. The left button buys tanks (buy.go) if the
// player has taken a kind from the buy bar (shop.go), which is called having it "in hand", and otherwise it selects
// (select.go). The right button sends the selection somewhere (move.go) or at an enemy (orders.go). A key can "arm"
// another order, which the left button then aims (armed.go). Orders go to the session as commands, and Guides says what
// the scene should draw of them, and of a gesture that is under way (guides.go). Start with Point in controls.go.
package commander

import (
	"time"

	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/game/internal/view/pick"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

// Controls is the player's side of one match. The session's view must list the whole arena.
type Controls struct {
	session *session.Session
	rules   *rules.Rules
	walls   *terrain.Map
	Shop    Shop

	pointer      Pointer
	left, right  drag
	armed        Armed
	armedByShift bool          // whether the armed order has been given, and stays armed only while Shift is held
	now          time.Duration // the sum of the frames' times, by which double clicks are told

	selected  pick.Selection
	groups    map[string]pick.Selection
	lastClick click
	purchases []int    // how many tanks had been bought before each purchase, for Undo
	boughtAt  flat.Vec // the pointer at the last purchase
	pings     []guides.Ping
}

// New returns the controls for the session's present match.
func New(s *session.Session) *Controls {
	r := &s.Status().Config.Setup.Rules
	walls, err := terrain.New(r)
	if err != nil {
		panic("commander: a session must play a checked config: " + err.Error())
	}
	return &Controls{session: s, rules: r, walls: walls, Shop: newShop(r), groups: map[string]pick.Selection{}}
}

// Point takes a frame's mouse.
func (c *Controls) Point(pointer Pointer, elapsed time.Duration) {
	c.pointer = pointer
	c.now += elapsed
	c.agePings(elapsed)
	if c.session.Status().Phase == session.Over {
		c.Cancel()
		return
	}
	c.keepArmed()
	c.forgetTheFallen()
	if pointer.OnMinimap != nil {
		c.pointOnMinimap(*pointer.OnMinimap)
	} else if !pointer.OnPanel {
		c.press()
	}
	c.release()
}

// press begins the gestures of the buttons that have gone down on the field.
func (c *Controls) press() {
	if c.pointer.Left.Pressed {
		c.left = c.beginDrag()
	}
	if c.pointer.Right.Pressed && !c.dropGesture() {
		c.right = c.beginDrag()
	}
}

// release ends the gestures of the buttons that have come up.
func (c *Controls) release() {
	if c.pointer.Left.Released && c.left.held {
		switch {
		case c.Shop.holding:
			c.buy()
		case c.armed != Unarmed:
			c.giveArmed(c.aimOf(c.left))
		default:
			c.selectByMouse()
		}
		c.left = drag{}
	}
	if c.pointer.Right.Released && c.right.held {
		c.send(battle.Move, c.aimOf(c.right))
		c.right = drag{}
	}
}

// pointOnMinimap gives orders as a click on the field would. The minimap is too small for lines, or to pick an enemy.
func (c *Controls) pointOnMinimap(at rules.Point) {
	if c.pointer.Left.Pressed && c.armed != Unarmed {
		c.giveArmed(aim{from: at})
	}
	if c.pointer.Right.Pressed && !c.dropGesture() {
		c.send(battle.Move, aim{from: at})
	}
}

// TakeUp puts the kind in one of the buy bar's slots in the hand.
func (c *Controls) TakeUp(slot int) {
	c.Shop.takeUp(slot)
	if c.Shop.holding {
		c.armed = Unarmed
	}
}

// StartOrPause is the Space key. Starting empties the hand, or the first box dragged to select would buy tanks.
func (c *Controls) StartOrPause() {
	if status := c.session.Status(); status.Phase == session.Deploying && status.Score.Tanks[session.Player] > 0 {
		c.Shop.PutDown()
	}
	c.session.Do(session.StartOrPause)
}

// Cancel drops a gesture, an armed order or the kind in hand, or else the selection. It reports whether there was any.
func (c *Controls) Cancel() bool {
	if c.dropGesture() {
		return true
	}
	had := len(c.Selected()) > 0
	c.selected = nil
	return had
}

// dropGesture lets go of all that the mouse is doing or is about to do, and reports whether there was any.
func (c *Controls) dropGesture() bool {
	had := c.TakesClick() || c.left.held || c.right.held
	c.emptyHand()
	c.left, c.right = drag{}, drag{}
	return had
}

// TakesClick reports whether the next click will buy a tank or aim an order, and so is not meant to select or inspect.
func (c *Controls) TakesClick() bool { return c.Shop.holding || c.armed != Unarmed }

// emptyHand has the next click select again.
func (c *Controls) emptyHand() {
	c.Shop.PutDown()
	c.armed = Unarmed
}

func (c *Controls) say(words string) { c.session.Do(session.Say(words)) }
