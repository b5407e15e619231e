package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// tally is a line of the debrief, which sets the armies' figures against each other.
type tally struct {
	name    string
	figures [2]int64 // by army
}

func (t tally) both() int64   { return t.figures[rules.Red] + t.figures[rules.Green] }
func (t tally) larger() int64 { return max(t.figures[rules.Red], t.figures[rules.Green]) }

// tallyRow returns the place of one of so many rows, in a table that has a heading.
func tallyRow(table flat.Rect, row, rows int) flat.Rect {
	const head, tallest = 18, 26
	height := min((table.H-head)/float64(rows), tallest)
	return flat.R(table.X, table.Y+head+height*float64(row), table.W, height)
}

// draw draws bars that grow from the middle, and would be full at a figure of most.
func (t tally) draw(c kit.Canvas, row flat.Rect, most int64) {
	const nameWidth, figureWidth = 104, 58
	x, y := row.Centre().X, row.Centre().Y
	name, number := kit.Medium(12, kit.Plain).Centred(), kit.Bold(14, kit.Bright)
	c.Rule(row.X, row.Y, row.W, kit.Divider)
	c.Write(c.Fit(t.name, name, nameWidth-8), x, y, name)
	c.Write(words.Count(t.figures[rules.Red]), row.X, y, number)
	c.Write(words.Count(t.figures[rules.Green]), row.Right(), y, number.Right())

	each := ((row.W-nameWidth)/2 - figureWidth) / float64(max(most, 1))
	red, green := each*float64(t.figures[rules.Red]), each*float64(t.figures[rules.Green])
	c.Fill(flat.R(x-nameWidth/2-red, y-3, red, 6), scene.Colour(rules.Red))
	c.Fill(flat.R(x+nameWidth/2, y-3, green, 6), scene.Colour(rules.Green))
}
