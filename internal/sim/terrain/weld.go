package terrain

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/rules"
)

// weld returns the walls with those made one that together form a box. A map that is drawn tile by tile then costs no
// more than one of long walls, and has no seams for a radar to search.
func weld(walls []rules.Box) []rules.Box {
	return weldAlong(yAxis, weldAlong(xAxis, slices.Clone(walls)))
}

// weldAlong joins the walls that are level with each other and touch or overlap along an axis. It reuses the slice.
func weldAlong(along axis, walls []rules.Box) []rules.Box {
	across := along.other()
	byLevel := func(a, b rules.Box) int {
		return cmp.Or(cmp.Compare(across.of(a.Min), across.of(b.Min)), cmp.Compare(across.of(a.Max), across.of(b.Max)))
	}
	slices.SortFunc(walls, func(a, b rules.Box) int {
		return cmp.Or(byLevel(a, b), cmp.Compare(along.of(a.Min), along.of(b.Min)))
	})
	welded := walls[:0]
	for _, wall := range walls {
		if last := len(welded) - 1; last >= 0 && byLevel(welded[last], wall) == 0 && welded[last].Meets(wall) {
			welded[last] = welded[last].Union(wall)
		} else {
			welded = append(welded, wall)
		}
	}
	return welded
}
