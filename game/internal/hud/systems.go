package hud

import (
	"cmp"
	"slices"
	"time"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
	"metalrain/internal/battle"
)

// The legend has two columns.
const systemRows, systemRowHeight = 4, 16

// systems splits a tick by system or phase.
func (h *HUD) systems(r flat.Rect) {
	bar := flat.R(r.X, r.Y+20, r.W, 8)
	h.fill(bar, sprite.RGB(groove))
	if len(h.Timings) == 0 {
		h.heading(r, "TICK", "")
		h.write("Each system's time shows once the battle runs", r.X, bar.Bottom()+16, set(medium, 11, dim))
		return
	}
	h.heading(r, "TICK", milliseconds(h.Costs[h.Engine.Mode].Tick)+" ms")

	colours := [2 * systemRows]uint32{accent, amber, 0xb48cff, 0xff8fb8, 0x62e6d8, 0xc6e36b, 0x6f8dff, dim}
	timings := fold(h.Timings, len(colours))
	total := time.Duration(1)
	for _, timing := range timings {
		total += timing.Took
	}
	const gutter = 16
	column := (r.W - gutter) / 2
	for i, timing := range timings {
		colour := sprite.RGB(colours[i])
		bar.W = r.W * float64(timing.Took) / float64(total)
		h.fill(bar, colour)
		bar.X += bar.W

		x, y := r.X+float64(i%2)*(column+gutter), bar.Bottom()+16+float64(i/2)*systemRowHeight
		h.round(flat.R(x, y-3.5, 7, 7), 2, colour)
		h.write(tail(timing.Name, 12), x+12, y, set(medium, 11, plain))
		h.write(milliseconds(timing.Took), x+column, y, set(medium, 11, bright).right())
	}
}

// fold returns at most so many timings, in their order, with the least of them summed as "others".
func fold(timings []battle.Timing, most int) []battle.Timing {
	if len(timings) <= most {
		return timings
	}
	largest := slices.SortedStableFunc(slices.Values(timings), func(a, b battle.Timing) int { return cmp.Compare(b.Took, a.Took) })
	var kept []battle.Timing
	others := battle.Timing{Name: "others"}
	for _, timing := range timings {
		if slices.Contains(largest[:most-1], timing) {
			kept = append(kept, timing)
		} else {
			others.Took += timing.Took
		}
	}
	return append(kept, others)
}
