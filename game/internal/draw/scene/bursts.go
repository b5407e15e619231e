package scene

import (
	"math"
	"slices"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

const (
	burstTime  = 0.6 // in seconds
	mostBursts = 200 // at once, which bounds what they cost
)

// bursts draws the fire and dust of each shell that lands, whether or not it hits.
type bursts struct {
	fire, smoke, ring *sprite.Sprite

	list  []shellBurst // oldest first
	noted int64        // counts them, to give each a seed
}

type shellBurst struct {
	at   rules.Point
	born float64 // on the scene's clock
	seed int64
}

func newBursts(atlas *sprite.Atlas) *bursts {
	return &bursts{fire: atlas.Sprite("fire"), smoke: atlas.Sprite("smoke"), ring: atlas.Sprite("ring")}
}

func (b *bursts) draw(f *frame) {
	b.list = slices.DeleteFunc(b.list, func(old shellBurst) bool { return f.now-old.born >= burstTime })
	for _, shell := range f.Landed[:min(len(f.Landed), mostBursts-len(b.list))] {
		b.noted++
		b.list = append(b.list, shellBurst{shell.At, f.now, b.noted})
	}
	for _, one := range b.list {
		at := f.Lens.Project(one.at)
		spread, left := burst(f.now-one.born, burstTime)
		heading := flat.Heading(2 * math.Pi * random(one.seed, 0))
		size := f.size(2) * (0.6 + spread)
		f.Turn(b.smoke, at, heading, 1.4*size, sprite.RGB(0x6a6258).Fade(0.8*left))
		f.Put(b.ring, at, 1.5*size, sprite.RGB(0xffe2b0).Light(0.6*left*left))
		f.Turn(b.fire, at, heading, size, sprite.Plain().Light(1.2*left*left))
	}
}
