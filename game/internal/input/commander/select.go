package commander

import (
	"fmt"
	"time"

	"metalrain/game/internal/session"
	"metalrain/game/internal/view/pick"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const doubleClick = 400 * time.Millisecond

// click is a click on a tank, which is kept to tell whether the next one makes a double click.
type click struct {
	tank rules.ID
	at   time.Duration
}

// Selected returns the selected tanks that are alive.
func (c *Controls) Selected() []battle.TankView { return c.selected.In(c.session.View()) }

// selectByMouse ends a click or a drag of the left button. With Shift, what it finds is added to the selection.
func (c *Controls) selectByMouse() {
	tank := c.tankUnderPointer()
	previous := c.lastClick
	c.lastClick = click{}

	var chosen pick.Selection
	switch {
	case c.dragged(c.left):
		chosen = c.boxed()
		c.closeInspector()
	case tank == nil:
		// A click on the ground chooses nothing.
	case tank.Army != session.Player:
		return // that click is for the inspector
	case previous.tank == tank.ID && c.now-previous.at < doubleClick:
		chosen = c.ownOfKind(tank.Kind)
	case c.pointer.Shift:
		c.selected = c.selected.Toggled(tank.ID)
		c.lastClick = click{tank: tank.ID, at: c.now}
	default:
		chosen = pick.Selection{tank.ID: true}
		c.lastClick = click{tank: tank.ID, at: c.now}
	}
	if c.pointer.Shift {
		chosen = c.selected.With(chosen)
	}
	c.selected = chosen
}

func (c *Controls) box() rules.Box { return rules.NoBox.With(c.left.from).With(c.cursor()) }

// boxed returns the player's tanks that the box touches.
func (c *Controls) boxed() pick.Selection {
	box := c.box()
	return c.own(func(t *battle.TankView) bool {
		return box.Nearest(t.Position.Vector()).To(t.Position).Length() <= c.rules.TankRadius
	})
}

// own returns the player's tanks that pass a test.
func (c *Controls) own(test func(*battle.TankView) bool) pick.Selection {
	return pick.Where(c.session.View(), func(t *battle.TankView) bool { return t.Army == session.Player && test(t) })
}

func (c *Controls) ownOfKind(kind rules.KindID) pick.Selection {
	return c.own(func(t *battle.TankView) bool { return t.Kind == kind })
}

// selectByKey selects some tanks, or shows a notice if none of them is alive.
// It empties the hand, since the next click is meant for these tanks.
func (c *Controls) selectByKey(tanks pick.Selection, ifNone string) {
	if len(tanks.In(c.session.View())) == 0 {
		c.say(ifNone)
		return
	}
	c.selected = tanks
	c.emptyHand()
	c.closeInspector()
}

// closeInspector is for a selection that no click has made. A click on a tank both selects and inspects it, so its
// card would otherwise stay, and pass for that of the new selection.
func (c *Controls) closeInspector() {
	if c.session.Status().Inspected != nil {
		c.session.Do(session.CloseInspector)
	}
}

// SelectAll selects the whole army.
func (c *Controls) SelectAll() {
	c.selectByKey(c.own(func(*battle.TankView) bool { return true }), "You have no tanks on the field")
}

// SelectKind selects every tank of the kind in one of the buy bar's slots.
func (c *Controls) SelectKind(slot int) {
	if shelf := c.Shop.Shelf(); slot < len(shelf) {
		c.selectByKey(c.ownOfKind(shelf[slot]), "You have no tanks of that kind")
	}
}

// SaveGroup makes the selection a group.
func (c *Controls) SaveGroup(name string) {
	if len(c.Selected()) == 0 {
		c.say(selectFirst)
		return
	}
	c.groups[name] = c.selected
	c.say(fmt.Sprintf("Saved as group %s", name))
}

// RecallGroup selects a group, or adds it to the selection.
func (c *Controls) RecallGroup(name string, add bool) {
	group := c.groups[name]
	if add {
		group = group.With(c.selected)
	}
	c.selectByKey(group, fmt.Sprintf("Group %s is empty: Ctrl+%[1]s saves the selection as it", name))
}

// forgetTheFallen takes destroyed tanks out of the groups, in a match in which a summoned tank may get one's id.
func (c *Controls) forgetTheFallen() {
	view, arena := c.session.View(), c.rules.Arena()
	showsAll := len(view.Tanks) > 0 && view.Area.Union(arena) == view.Area
	if !c.rules.Uses.Summons || !showsAll {
		return
	}
	for name, group := range c.groups {
		c.groups[name] = group.Living(view)
	}
	c.selected = c.selected.Living(view)
}
