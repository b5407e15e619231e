package kit

import (
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

const (
	tipLineHeight, tipPadding = 17, 10
	widestTip                 = 400 // in points. Longer lines under the heading are wrapped.
)

// tip is a remark on what the pointer is at. A frame has at most one, which goes over all the panels.
type tip struct {
	over   flat.Vec // the pixel that it stands above
	hangs  bool     // whether it hangs below that pixel instead
	lines  []string // the first is the heading
	colour sprite.Tint
}

// TipAbove makes these lines the frame's tip, standing above a point. The first line is the heading.
func (c Canvas) TipAbove(at flat.Vec, colour sprite.Tint, lines ...string) {
	c.tip = tip{over: at.Times(c.Scale), lines: lines, colour: colour}
}

// TipBelow is like TipAbove, for a tip that hangs below the point.
func (c Canvas) TipBelow(at flat.Vec, colour sprite.Tint, lines ...string) {
	c.tip = tip{over: at.Times(c.Scale), hangs: true, lines: lines, colour: colour}
}

// TipAtPointer is like TipAbove, for a tip that follows the pointer.
func (c Canvas) TipAtPointer(colour sprite.Tint, lines ...string) {
	c.tip = tip{over: c.pointer.Minus(flat.V(0, 22*c.Scale)), lines: lines, colour: colour}
}

// DrawTip draws the tip that was given last in this frame, if any, within a field at the window's top left.
func (c Canvas) DrawTip(field flat.Rect) {
	t := c.tip
	if len(t.lines) == 0 {
		return
	}
	over := t.over.Times(1 / c.Scale)
	headroom := over.Y
	if t.hangs {
		headroom = field.H - over.Y
	}
	lines := c.wrapTip(field.W-4-2*tipPadding, int((headroom-tipPadding-2)/tipLineHeight))

	card := flat.Rect{Y: over.Y, H: tipPadding + tipLineHeight*float64(len(lines))}
	for i, line := range lines {
		card.W = max(card.W, c.Width(line, t.style(i))+2*tipPadding)
	}
	card.X = max(2, min(over.X-card.W/2, field.W-card.W-2))
	if !t.hangs {
		card.Y = max(2, over.Y-card.H)
	}
	c.Fill(card, Glass)
	c.Card(card, t.colour)
	for i, line := range lines {
		c.Write(line, card.X+tipPadding, card.Y+tipPadding/2+tipLineHeight*(float64(i)+0.5), t.style(i))
	}
}

// wrapTip returns the tip's lines at a width. It shortens the longest until there are no more than so many.
func (c Canvas) wrapTip(width float64, most int) []string {
	const longest = 6 // lines that one of the tip's own may take
	t := c.tip
	most = max(most, 2)
	var lines []string
	for each := longest; each > 0; each-- {
		lines = []string{c.Fit(t.lines[0], t.style(0), width)}
		for _, line := range t.lines[1:] {
			lines = append(lines, c.Wrap(line, t.style(1), min(width, widestTip), each)...)
		}
		if len(lines) <= most {
			return lines
		}
	}
	return append(lines[:most-1], "…")
}

func (t tip) style(line int) Style {
	if line == 0 {
		return Bold(13, t.colour)
	}
	return Medium(12, Plain)
}
