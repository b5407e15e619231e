package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
)

// The heights of the inspector's rows, in points.
const factHeight, noteHeight = 17, 13

func noteStyle() kit.Style { return kit.Medium(11, kit.Dim.Toward(kit.Plain, 0.5)) }

// fitRows returns a row for each fact, and one for each line of its note. Where those are too tall, the notes get fewer
// lines. Only when they have none left are facts left out.
func fitRows(c kit.Canvas, facts []fact, width, height float64) []fact {
	const longestNote = 5
	var rows []fact
	for lines := longestNote; lines >= 0; lines-- {
		rows = rows[:0]
		for _, f := range facts {
			if f.name != "" {
				rows = append(rows, f)
			}
			for _, line := range c.Wrap(f.note, noteStyle(), width, lines) {
				rows = append(rows, fact{note: line})
			}
		}
		if heightOf(rows) <= height {
			return rows
		}
	}
	kept := min(max(1, int(height/factHeight)-1), len(rows))
	if kept == len(rows) {
		return rows
	}
	return append(rows[:kept], fact{name: "…", value: words.Several(len(rows)-kept, "more row")})
}

func heightOf(rows []fact) (height float64) {
	for _, row := range rows {
		height += row.height()
	}
	return height
}

func (f fact) height() float64 {
	if f.name == "" {
		return noteHeight
	}
	return factHeight
}

func (f fact) draw(c kit.Canvas, row flat.Rect) {
	y := row.Centre().Y
	if f.name == "" {
		c.Write(f.note, row.X, y-1, noteStyle())
		return
	}
	if f.value == "" {
		c.Write(f.name, row.X, y+1, kit.Bold(10, kit.Accent))
		return
	}
	c.Fill(flat.R(row.X-4, row.Y+1, (row.W+8)*min(f.share, 1), row.H-2), f.colour.Fade(0.25))
	label := kit.Medium(12, kit.Plain)
	figure := kit.Medium(12, kit.Bright).Right()
	value := c.Fit(f.value, figure, 0.72*row.W)
	c.Write(c.Fit(f.name, label, row.W-c.Width(value, figure)-6), row.X, y, label)
	c.Write(value, row.Right(), y, figure)
}
