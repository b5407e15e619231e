package scene

import (
	"encoding/binary"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
)

// light is red, green and blue in 16 bits each. 255 fills a pixel, and a point lights four.
type light uint64

func lightOf(colour sprite.Tint, strength float64) light {
	channel := func(v float32) light { return light(255 * min(strength, 4) * float64(v)) }
	return channel(colour.R) | channel(colour.G)<<16 | channel(colour.B)<<32
}

// add shares a point's light among the four nearest pixels. Lighting only one would make a moiré of the ranks.
func (c *canvas) add(at flat.Vec, l light) {
	const parts = 8 // of a pixel, either way: 64 parts of the strongest light still fit 16 bits
	x, y := uint(at.X*parts-parts/2+0.5), uint(at.Y*parts-parts/2+0.5)
	right, down := light(x%parts), light(y%parts)
	upper := 4 * (int(y/parts)*c.size.X + int(x/parts))
	brighten(c.pixels[upper:], l*(parts-down), right)
	brighten(c.pixels[upper+4*c.size.X:], l*down, right)
}

// wide adds a light four times over, to a spot two pixels across.
func (c *canvas) wide(at flat.Vec, l light) {
	for _, corner := range [...]flat.Vec{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: -0.5, Y: 0.5}, {X: 0.5, Y: 0.5}} {
		c.add(at.Plus(corner), l)
	}
}

// brighten adds light, in eighths, to two pixels side by side, the second of which gets so many eighths of it.
func brighten(pair []byte, l, right light) {
	const low, top = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080
	was, more := binary.LittleEndian.Uint64(pair), (l*(8-right)).rgb()|(l*right).rgb()<<32
	// All eight bytes add at once, and those that overflow stay at 255.
	sum := was&low + more&low
	full := (was&more | (was|more)&sum) & top
	binary.LittleEndian.PutUint64(pair, (sum^(was^more)&top)|full>>7*0xff)
}

// rgb turns 64ths of light into a pixel's bytes.
func (l light) rgb() uint64 {
	const ones = 0x0001_0001_0001
	v := uint64(l) >> 6
	v = (v | (v>>8|v>>9)&ones*0xff) & (ones * 0xff)
	return v&0xff | v>>8&0xff00 | v>>16&0xff0000
}
