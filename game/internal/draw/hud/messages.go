package hud

import (
	"cmp"
	"fmt"
	"slices"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
)

// messages shows what the player must not miss: a bad config or replay, a long wait, a notice, a warning or the pause.
type messages struct {
	problems problemCard
	activity stopwatch[session.Activity] // how long the session's activity has taken
	tags     []flat.Rect                 // the pixels of the capture points' tags
}

// draw draws the card of problems if there are any, and the most urgent short message below it.
func (m *messages) draw(c kit.Canvas, l *layout, problemRoom readingRoom, info Info) {
	field := l.reading.field
	underScore := l.reading.ceiling + margin/2
	y := field.H * 0.27
	m.problems.hide()
	switch {
	case info.Problem != "":
		y = m.problems.draw(c, problemRoom, configProblem(info.Status))
	case info.Fault != nil:
		y = m.problems.draw(c, problemRoom, replayProblem(info.Status))
	case info.Comparison != nil, info.Phase == session.Over:
		y = margin // above the card of its result, or the end screen
	case commanded(info.Status) || info.FromSave && info.Phase != session.Deploying:
		y = underScore // out of the way of the fighting
	}

	warning := plight(info.Status)
	noticeSeconds := 1.2 + 0.05*float64(len(info.Notice.Text)) // a longer notice stays longer
	switch {
	case info.Activity == session.Comparing: // it has a card of its own
	case info.Activity != "" && m.activity.seconds > 1:
		m.drawToast(c, field, y, fmt.Sprintf("%s… %.0f s", info.Activity, m.activity.seconds))
	case info.Activity != "" && m.activity.seconds > 0.15:
		m.drawToast(c, field, y, string(info.Activity)+"…")
	case info.Notice.Text != "" && info.Notice.Age.Seconds() < noticeSeconds:
		m.drawToast(c, field, y, info.Notice.Text)
	case info.Phase == session.Deploying && info.Standing < 1:
		drawProgress(c, field, y, "Deploying", info.Standing)
	case warning != "" && info.Comparison == nil:
		m.drawToast(c, field, y, warning)
	case info.Problem != "" || info.Inspected != nil || info.Comparison != nil || l.timelineHeight > 0:
	// A toast could cover what the player paused to read, and the score says "paused" too.
	case info.Phase == session.Paused && info.Role == session.Commanding:
		m.drawToast(c, field, y, "Paused: give orders, and Space resumes")
	case info.Phase == session.Paused && !l.bare:
		m.drawToast(c, field, underScore, "Paused: Space resumes")
	}
}

// drawToast draws a short message on a card whose top is at y, midway across the field unless a
// capture point's tag is there.
func (m *messages) drawToast(c kit.Canvas, field flat.Rect, y float64, message string) {
	const lineHeight = 20
	style := kit.Bold(14, kit.Bright).Centred()
	columns := max(2, min(80, int(field.W/8.5)))
	lines := words.Wrap(message, columns, 4)
	var width float64
	for _, line := range lines {
		width = max(width, c.Width(line, style))
	}
	card := flat.R(field.Centre().X-width/2-22, y, width+44, 16+lineHeight*float64(len(lines)))
	card = stepAside(card.Times(c.Scale), field.Times(c.Scale), m.tags).Times(1 / c.Scale)
	c.Card(card, kit.Amber)
	for i, line := range lines {
		c.Write(line, card.Centre().X, card.Y+18+lineHeight*float64(i), style)
	}
}

// stepAside returns the nearest place in a field at which a card covers no tag. It tries both sides of each tag,
// and then below it. If none will do, the card stays.
func stepAside(card, field flat.Rect, tags []flat.Rect) flat.Rect {
	const gap = 8
	beside := []flat.Rect{card}
	var below []flat.Rect
	for _, tag := range tags {
		beside = append(beside,
			flat.R(tag.X-gap-card.W, card.Y, card.W, card.H),
			flat.R(tag.Right()+gap, card.Y, card.W, card.H))
		below = append(below, flat.R(card.X, max(card.Y, tag.Bottom()+gap), card.W, card.H))
	}
	away := func(r flat.Rect) float64 { return r.Centre().Minus(card.Centre()).Length() }
	for _, places := range [][]flat.Rect{beside, below} {
		slices.SortStableFunc(places, func(a, b flat.Rect) int { return cmp.Compare(away(a), away(b)) })
		for _, place := range places {
			covers := func(tag flat.Rect) bool { return !tag.Clip(place).Empty() }
			if place.X >= field.X && place.Right() <= field.Right() && !slices.ContainsFunc(tags, covers) {
				return place
			}
		}
	}
	return card
}

func drawProgress(c kit.Canvas, field flat.Rect, y float64, what string, share float64) {
	card := flat.R(field.Centre().X-140, y, 280, 52)
	c.Card(card, kit.Accent)
	c.Write(what, card.X+16, y+18, kit.Bold(14, kit.Bright))
	c.Write(fmt.Sprintf("%.0f%%", 100*share), card.Right()-16, y+18, kit.Medium(13, kit.Plain).Right())
	c.Gauge(flat.R(card.X+16, y+34, card.W-32, 6), share, kit.Accent)
}
