package hud

import (
	"fmt"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

const inspectorWidth = 216

// inspector is the card of the tank that was clicked. It lets clicks through, so that it never stands in the way
// of an order. Its rows come from facts.go.
type inspector struct{ atLeft bool }

// avoid moves the card to the other side of the field when its tank, at x, drives up to it.
func (i *inspector) avoid(x float64, room readingRoom) {
	const reach = inspectorWidth + 3*margin
	switch {
	case x > room.field.W-reach:
		i.atLeft = true
	case x < reach:
		i.atLeft = false
	}
}

// beside returns the part of a room that the card leaves to others.
func (i *inspector) beside(room readingRoom) readingRoom {
	const taken = margin + inspectorWidth
	room.field.W -= taken
	if i.atLeft {
		room.field.X += taken
	}
	return room
}

// place returns where the card goes.
func (i *inspector) place(room readingRoom, height float64) flat.Rect {
	if i.atLeft {
		return flat.R(margin, room.ceiling, inspectorWidth, height)
	}
	return flat.R(room.field.W-margin-inspectorWidth, room.ceiling, inspectorWidth, height)
}

func (i *inspector) draw(c kit.Canvas, room readingRoom, seen *session.Inspection, r *rules.Rules, now rules.Tick) {
	const head, padding = 52, 12
	const width = inspectorWidth - 2*padding
	rows := fitRows(c, factsOf(seen, r, now), width, room.floor-room.ceiling-head-padding)
	card := i.place(room, head+heightOf(rows)+padding/2)

	tank := &seen.Tank
	kind := &r.Kinds[tank.Kind]
	colour := scene.Colour(tank.Army)
	c.Fill(card, kit.Glass)
	c.Card(card, colour)
	drawPortrait(c, tank.Army, kind, flat.V(card.X+28, card.Y+27), 14)
	name := kit.Bold(15, kit.Bright)
	c.Write(c.Fit(words.Name(kind.Name), name, card.W-60-padding), card.X+60, card.Y+19, name)
	c.Write(fmt.Sprintf("%s tank %d", tank.Army, tank.ID), card.X+60, card.Y+37, kit.Medium(11, colour))
	y := card.Y + head
	for _, row := range rows {
		row.draw(c, flat.R(card.X+padding, y, width, row.height()))
		y += row.height()
	}
}
