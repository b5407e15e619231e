package hud

import (
	"fmt"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
)

// messages shows what the player must not miss: a bad config or replay, a long wait, a notice or the pause.
type messages struct {
	problems problemCard
	activity stopwatch[session.Activity] // how long the session's activity has taken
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

	noticeSeconds := 1.2 + 0.05*float64(len(info.Notice.Text)) // a longer notice stays longer
	switch {
	case info.Activity == session.Comparing: // it has a card of its own
	case info.Activity != "" && m.activity.seconds > 1:
		drawToast(c, field, y, fmt.Sprintf("%s… %.0f s", info.Activity, m.activity.seconds))
	case info.Activity != "" && m.activity.seconds > 0.15:
		drawToast(c, field, y, string(info.Activity)+"…")
	case info.Notice.Text != "" && info.Notice.Age.Seconds() < noticeSeconds:
		drawToast(c, field, y, info.Notice.Text)
	case info.Phase == session.Deploying && info.Standing < 1:
		drawProgress(c, field, y, "Deploying", info.Standing)
	case info.Problem != "" || info.Inspected != nil || info.Comparison != nil || l.timelineHeight > 0:
	// A toast could cover what the player paused to read, and the score says "paused" too.
	case info.Phase == session.Paused && info.Role == session.Commanding:
		drawToast(c, field, y, "Paused: give orders, and Space resumes")
	case info.Phase == session.Paused && !l.bare:
		drawToast(c, field, underScore, "Paused: Space resumes")
	}
}

// drawToast draws a short message on a card whose top is at y, midway across the field.
func drawToast(c kit.Canvas, field flat.Rect, y float64, message string) {
	const lineHeight = 20
	style := kit.Bold(14, kit.Bright).Centred()
	columns := max(2, min(72, int(field.W/8.5)))
	lines := words.Wrap(message, columns, 4)
	x := field.Centre().X
	var width float64
	for i, line := range lines {
		width = max(width, c.Width(line, style))
		c.Write(line, x, y+18+lineHeight*float64(i), style)
	}
	c.Card(flat.R(x-width/2-22, y, width+44, 16+lineHeight*float64(len(lines))), kit.Amber)
}

func drawProgress(c kit.Canvas, field flat.Rect, y float64, what string, share float64) {
	card := flat.R(field.Centre().X-140, y, 280, 52)
	c.Card(card, kit.Accent)
	c.Write(what, card.X+16, y+18, kit.Bold(14, kit.Bright))
	c.Write(fmt.Sprintf("%.0f%%", 100*share), card.Right()-16, y+18, kit.Medium(13, kit.Plain).Right())
	c.Gauge(flat.R(card.X+16, y+34, card.W-32, 6), share, kit.Accent)
}
