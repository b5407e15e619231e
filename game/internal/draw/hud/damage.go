package hud

import (
	"cmp"
	"slices"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// mostDamageRows is how many rows the end screen has for the damage by kind.
const mostDamageRows = 6

// damageByKind returns a row for each kind that has done damage, the most first. If they are too many, the last row
// stands for the rest.
func damageByKind(dealt battle.Dealt, kinds []rules.Kind) []tally {
	all := make([]tally, len(kinds))
	for id := range kinds {
		all[id].name = words.Name(kinds[id].Name)
		for _, army := range rules.Armies {
			if id < len(dealt[army]) {
				all[id].figures[army] = dealt[army][id]
			}
		}
	}
	rows := slices.DeleteFunc(all, func(t tally) bool { return t.both() == 0 })
	slices.SortStableFunc(rows, func(a, b tally) int { return cmp.Compare(b.both(), a.both()) })
	if len(rows) <= mostDamageRows {
		return rows
	}
	shown, rest := rows[:mostDamageRows-1], rows[mostDamageRows-1:]
	others := tally{name: words.Several(len(rest), "other")}
	for _, row := range rest {
		others.figures[rules.Red] += row.figures[rules.Red]
		others.figures[rules.Green] += row.figures[rules.Green]
	}
	return append(shown, others)
}

// drawDamage draws the rows on one scale, so that kinds can be compared as well as armies.
func drawDamage(c kit.Canvas, r flat.Rect, rows []tally) {
	c.Heading(r, "DAMAGE BY KIND", "")
	if len(rows) == 0 {
		c.Write("Nobody was hit", r.Centre().X, r.Centre().Y, kit.Medium(12, kit.Dim).Centred())
	}
	var most int64
	for _, row := range rows {
		most = max(most, row.larger())
	}
	for i, row := range rows {
		row.draw(c, tallyRow(r, i, len(rows)), most)
	}
}
