package hud

import (
	"fmt"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/session"
	"metalrain/game/internal/sprite"
)

// messages draws what the player must not miss: a bad config or replay, a slow chore, a notice or the pause.
func (h *HUD) messages() {
	y := h.field.H * 0.27
	switch {
	case h.Problem != "":
		y = h.problem(y, "That config can't be used, so the old one stays", h.Problem,
			"Correct the file and press Backspace again, or Esc to play on.")
	case h.Fault != nil:
		y = h.problem(y, "This replay can't go on", h.Fault.Error(), "Press V to watch it up to here again, or C to take command.")
	case h.Role == session.Commanding: // out of the way of the fighting
		y = scoreHeight + 2.5*margin
	}
	// A longer notice stays longer.
	noticeSeconds := 1.2 + 0.05*float64(len(h.Notice.Text))
	switch left := noticeSeconds - h.Notice.Age.Seconds(); {
	case h.Busy != "" && h.busy.seconds > 1:
		h.toast(fmt.Sprintf("%s… %.0f s", h.Busy, h.busy.seconds), y)
	case h.Busy != "" && h.busy.seconds > 0.15:
		h.toast(h.Busy+"…", y)
	case h.Notice.Text != "" && left > 0:
		h.toast(h.Notice.Text, y)
	case h.Phase == session.Deploying && h.Standing < 1:
		h.progress("Deploying", h.Standing, y)
	case h.Phase == session.Paused && h.Role == session.Commanding:
		h.toast("Paused: give orders, and Space resumes", y)
	case h.Phase == session.Paused && !h.bare():
		h.toast("Paused: Space resumes", scoreHeight+2.5*margin)
	}
}

func (h *HUD) toast(words string, y float64) {
	const lineHeight = 20
	ink, lines := set(bold, 14, bright).centred(), wrap(words, 72, 4)
	var width float64
	for i, line := range lines {
		width = max(width, h.width(line, ink))
		h.write(line, h.field.Centre().X, y+18+lineHeight*float64(i), ink)
	}
	h.card(flat.R(h.field.Centre().X-width/2-22, y, width+44, 16+lineHeight*float64(len(lines))), sprite.RGB(amber))
}

func (h *HUD) progress(what string, share, y float64) {
	card := flat.R(h.field.Centre().X-140, y, 280, 52)
	h.card(card, sprite.RGB(accent))
	h.write(what, card.X+16, y+18, set(bold, 14, bright))
	h.write(fmt.Sprintf("%.0f%%", 100*share), card.Right()-16, y+18, set(medium, 13, plain).right())
	h.gauge(flat.R(card.X+16, y+34, card.W-32, 6), share, sprite.RGB(accent))
}

// problem shows why a file was refused, and returns where the next message can go.
func (h *HUD) problem(y float64, heading, cause, remedy string) float64 {
	const padding, lineHeight = 20, 17
	ink, width := set(mono, 12, bright), min(h.field.W-4*margin, 760)
	lines := wrap(cause, max(2, int((width-2*padding)/h.width("m", ink))), 12)
	card := flat.R(h.field.Centre().X-width/2, y, width, 84+lineHeight*float64(len(lines)))
	h.fill(card, sprite.RGB(glass))
	h.card(card, sprite.RGB(amber))
	x := card.X + padding
	h.write(heading, x, y+26, set(bold, 15, amber))
	for i, line := range lines {
		h.write(line, x, y+54+lineHeight*float64(i), ink)
	}
	h.write(remedy, x, card.Bottom()-20, set(medium, 12, plain))
	return card.Bottom() + 2*margin
}
