package hud

import (
	"slices"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/wording"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// The sizes of the legend's cells, in points.
const (
	legendRowHeight = 58
	portraitWidth   = 48
	widestCell      = 260
	roomyCell       = 175 // if one row can't give each kind this much, there are two
	narrowestCell   = 112 // kinds that would get less are summed up in the last cell
)

// legend shows the kinds that will fight. Pointing at one tells all about it.
type legend struct {
	setup *battle.Setup
	kinds []usedKind
}

// usedKind is a kind, with the first army that fields or summons it.
type usedKind struct {
	kind rules.KindID
	army rules.Army
}

func newLegend(setup *battle.Setup) legend {
	l := legend{setup: setup}
	for _, army := range rules.Armies {
		for _, field := range setup.Armies[army].Fields {
			for _, share := range field.Mix {
				if share.Weight > 0 {
					l.add(usedKind{share.Kind, army})
				}
			}
		}
	}
	return l
}

// add lists a kind if it is new, and after it those that it summons.
func (l *legend) add(used usedKind) {
	if slices.ContainsFunc(l.kinds, func(listed usedKind) bool { return listed.kind == used.kind }) {
		return
	}
	l.kinds = append(l.kinds, used)
	r := &l.setup.Rules
	if r.Uses.Summons {
		for _, summoned := range effects.Summoned(r, []rules.KindID{used.kind}) {
			l.add(usedKind{summoned, used.army})
		}
	}
}

// legendGrid returns how a legend of so many kinds is laid out in a width.
func legendGrid(kinds int, width float64) (rows, columns int) {
	if float64(kinds)*roomyCell <= width {
		return 1, kinds
	}
	return 2, min((kinds+1)/2, int(width/narrowestCell))
}

// draw centres the legend along the top of its room.
func (l legend) draw(c kit.Canvas, room flat.Rect) {
	rows, columns := legendGrid(len(l.kinds), room.W)
	width := min(widestCell, room.W/float64(columns))
	panel := flat.R(0, room.Y, width*float64(columns), legendRowHeight*float64(rows))
	panel.X = room.Centre().X - panel.W/2
	c.Round(panel, 6, kit.Glass.Fade(0.8))
	cell := func(i int) flat.Rect {
		column, row := float64(i%columns), float64(i/columns)
		return flat.R(panel.X+width*column, panel.Y+legendRowHeight*row, width, legendRowHeight)
	}

	shown := len(l.kinds)
	if shown > rows*columns {
		shown = rows*columns - 1
		l.drawRest(c, cell(shown), l.kinds[shown:])
	}
	summaries := make([][]string, shown)
	longest := 0
	for i, used := range l.kinds[:shown] {
		summaries[i] = l.summary(c, used, width-portraitWidth)
		longest = max(longest, len(summaries[i]))
	}
	for i, used := range l.kinds[:shown] {
		l.drawKind(c, cell(i), used, summaries[i], longest)
	}
}

func summaryStyle() kit.Style { return kit.Medium(11, kit.Plain) }

// summary returns the lines under a kind's name, or none if they would be too narrow to read.
func (l legend) summary(c kit.Canvas, used usedKind, width float64) []string {
	const narrowest = 90
	if width < narrowest {
		return nil
	}
	r := &l.setup.Rules
	return c.Wrap(wording.Summary(r, &r.Kinds[used.kind]), summaryStyle(), width, 3)
}

// drawKind leaves room for the longest summary, so that the names of a row are level.
func (l legend) drawKind(c kit.Canvas, cell flat.Rect, used usedKind, summary []string, longest int) {
	r := &l.setup.Rules
	kind := &r.Kinds[used.kind]
	if c.Hovered(cell) {
		c.Round(cell, 6, kit.Accent.Light(0.1))
		c.TipBelow(flat.V(cell.Centre().X, cell.Bottom()), kit.Accent, kindTip(r, kind)...)
	}
	drawPortrait(c, used.army, kind, flat.V(cell.X+23, cell.Centre().Y), 10)

	const lineHeight = 13
	x, y := cell.X+portraitWidth-2, cell.Centre().Y-lineHeight*float64(longest)/2
	name := kit.Bold(12, kit.Bright)
	c.Write(c.Fit(words.Name(kind.Name), name, cell.W-portraitWidth), x, y-1, name)
	for i, line := range summary {
		c.Write(line, x, y+lineHeight*float64(i+1), summaryStyle())
	}
}

// drawRest counts the kinds that have no cell, and names them in a tip.
func (l legend) drawRest(c kit.Canvas, cell flat.Rect, rest []usedKind) {
	count := words.Several(len(rest), "more kind")
	c.Write(count, cell.Centre().X, cell.Centre().Y, kit.Medium(12, kit.Plain).Centred())
	if c.Hovered(cell) {
		var names []string
		for _, used := range rest {
			names = append(names, words.Name(l.setup.Rules.Kinds[used.kind].Name))
		}
		c.TipBelow(flat.V(cell.Centre().X, cell.Bottom()), kit.Accent, count, words.Prose(strings.Join(names, ", ")))
	}
}
