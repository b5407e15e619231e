// Package guides describes the marks that show a commander's choices and orders on the field, as plain data.
// Package commander fills them in and package scene draws them, so neither has to import the other.
package guides

import (
	"time"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Guides are all the marks of one frame. The zero Guides draw nothing.
type Guides struct {
	Army     rules.Army // the player's
	Selected []battle.TankView
	Hovered  []battle.TankView  // under the pointer, or inside Box
	Routes   map[rules.ID][]Leg // of each tank that has orders
	Places   []rules.Point      // where the tanks would stand in the formation that is being aimed
	Task     rules.Task         // what they would be asked to do
	Box      *rules.Box         // the selection that is being dragged out, or nil
	Placing  bool               // whether the player holds a tank to place, which lights the army's zone
	Ghosts   []Ghost
	Pings    []Ping

	Rally     *rules.Point // where new tanks go, or nil
	NextRally *rules.Point // where a click would move that, or nil
}

// Leg is one order of a tank's route.
type Leg struct {
	Task rules.Task
	To   rules.Point // the goal, or where the quarry is now, or the place to hold
}

// Ghost is a tank that is about to be bought.
type Ghost struct {
	Kind    rules.KindID
	At      rules.Point
	Refused bool // whether the rules would refuse the purchase
}

// Ping is a ring that closes on a place, to acknowledge an order.
type Ping struct {
	At      rules.Point
	Age     time.Duration
	Hostile bool // whether the order was an attack or an attack-move
}

// PingTime is how long a Ping shows.
const PingTime = 600 * time.Millisecond
