package overlay

import (
	"cmp"
	"slices"
	"time"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
)

// The legend of systems has two columns of so many rows, each so many points high.
const systemRows, systemRowHeight = 4, 16

// systemColours keep neighbours in a tick apart. A phase of the oop build has the colour of its main system.
var systemColours = map[string]uint32{
	"neighbours": 0x3fae8c, "advance": 0xd9a0ff, "drive": 0xff9a52, "jostle": 0xc98f7f,
	"move": 0x9be8a8, "refit": 0x7f9fc9, "track": 0xf2f08a, "release": 0xc97fb5,
	"radar": 0x5cc4ff, "fire": 0xffc24d, "launch": 0xd5dcea, "flight": 0xb48cff,
	"trigger": 0x6fe07a, "react": 0xff6b6b, "cast": 0x2fd0e8, "affect": 0xe066d0,
	"damage": 0xff8fb8, "mourn": 0xb99a6a, "bury": 0x62e6d8, "notify": 0xc6e36b, "wake": 0x6f8dff,
	"chart": 0xf2f08a, "follow": 0x6f8dff, "engage": 0xff6b6b, "tally": 0xc98f7f, "capture": 0x9be8a8,
	"outcome": 0xffd9b0, "despawn": 0xa4aec2,
	"tanks": 0x5cc4ff, "bullets": 0xb48cff, "abilities": 0x6fe07a, "others": 0x66738c,

	// Only the textbook builds have these.
	"update": 0x5cc4ff, "destroy": 0x62e6d8,
	"radar timers": 0x6f8dff, "gun timers": 0xff9a52, "aim": 0x6fe07a, "expire": 0xb99a6a, "forget": 0xc6e36b,
}

// systemColour returns the same colour for a system wherever and whenever it is shown.
func systemColour(name string) sprite.Tint {
	if colour, chosen := systemColours[name]; chosen {
		return sprite.RGB(colour)
	}
	return scene.NameColour(name)
}

// tickPanel splits a tick by system or phase, as one bar with a legend.
type tickPanel struct {
	timings []battle.Timing
	took    time.Duration // by the whole tick
}

func (p tickPanel) draw(c kit.Canvas, r flat.Rect) {
	bar := flat.R(r.X, r.Y+20, r.W, 8)
	c.Fill(bar, kit.Groove)
	if len(p.timings) == 0 {
		c.Heading(r, "TICK", "")
		c.Write("Each system's time shows once the battle runs", r.X, bar.Bottom()+16, kit.Medium(11, kit.Dim))
		return
	}
	c.Heading(r, "TICK", words.Milliseconds(p.took)+" ms")

	timings := fold(p.timings, 2*systemRows)
	total := time.Nanosecond // never zero, since it divides
	for _, timing := range timings {
		total += timing.Took
	}
	const gutter = 16
	column := (r.W - gutter) / 2
	for i, timing := range timings {
		colour := systemColour(timing.Name)
		bar.W = r.W * float64(timing.Took) / float64(total)
		c.Fill(bar, colour)
		bar.X += bar.W

		x := r.X + float64(i%2)*(column+gutter)
		y := bar.Bottom() + 16 + float64(i/2)*systemRowHeight
		c.Round(flat.R(x, y-3.5, 7, 7), 2, colour)
		c.Write(words.Tail(timing.Name, 12), x+12, y, kit.Medium(11, kit.Plain))
		c.Write(words.Milliseconds(timing.Took), x+column, y, kit.Medium(11, kit.Bright).Right())
	}
}

// fold returns at most so many timings, in their order, with the least of them summed as "others".
func fold(timings []battle.Timing, most int) []battle.Timing {
	if len(timings) <= most {
		return timings
	}
	largest := slices.Clone(timings)
	slices.SortStableFunc(largest, func(a, b battle.Timing) int { return cmp.Compare(b.Took, a.Took) })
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
