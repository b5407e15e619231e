package main

import (
	"image"
	"image/color"
	"math"
)

// pixelsPerUnit is the scale of every sprite; the game's atlas assumes the same.
const pixelsPerUnit = 96

type rgb struct{ r, g, b float64 }

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) plus(d rgb) rgb      { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }

func (c rgb) toward(d rgb, t float64) rgb { return c.times(1 - t).plus(d.times(t)) }

var (
	black  = rgb{}
	white  = rgb{1, 1, 1}
	silver = rgb{0.74, 0.84, 0.98}
	gold   = rgb{1, 0.74, 0.26}
	steel  = rgb{0.56, 0.59, 0.66}
	iron   = rgb{0.15, 0.16, 0.20}

	frostBlue   = rgb{0.55, 0.8, 1}
	sparkViolet = rgb{0.6, 0.47, 1}
)

type pixel struct {
	rgb   // times alpha
	alpha float64
}

type canvas struct {
	width, height int
	pixels        []pixel
}

// newCanvas reaches so many units from its centre.
func newCanvas(halfWidth, halfHeight float64) *canvas {
	width, height := 2*int(halfWidth*pixelsPerUnit), 2*int(halfHeight*pixelsPerUnit)
	return &canvas{width, height, make([]pixel, width*height)}
}

func (c *canvas) place(i int) point {
	x, y := i%c.width-c.width/2, i/c.width-c.height/2
	return point{(float64(x) + 0.5) / pixelsPerUnit, (float64(y) + 0.5) / pixelsPerUnit}
}

// narrowed cuts the canvas down to a half width, unless that would cut into the picture.
func (c *canvas) narrowed(halfWidth float64) *canvas {
	narrow := &canvas{width: 2 * int(halfWidth*pixelsPerUnit), height: c.height}
	for i, p := range c.pixels {
		if math.Abs(c.place(i).x) < halfWidth {
			narrow.pixels = append(narrow.pixels, p)
		} else if p.alpha > 0.5 {
			return c
		}
	}
	return narrow
}

// coat lays a colour with an opacity over every pixel.
func (c *canvas) coat(paint func(point) (rgb, float64)) *canvas {
	for i, under := range c.pixels {
		colour, alpha := paint(c.place(i))
		alpha = clamp(alpha)
		c.pixels[i] = pixel{under.toward(colour, alpha), alpha + under.alpha*(1-alpha)}
	}
	return c
}

// coverage is the share of a pixel that lies in a shape at this distance.
func coverage(distance float64) float64 { return clamp(0.5 - distance*pixelsPerUnit) }

// fill paints a shape flat.
func (c *canvas) fill(s shape, colour rgb) {
	c.coat(func(p point) (rgb, float64) { return colour, coverage(s(p)) })
}

// plate paints a piece of metal that stands so high: its shadow, a dark seam, and a bevel lit from above.
func (c *canvas) plate(s shape, colour rgb, height float64) {
	c.coat(func(p point) (rgb, float64) {
		return black, 0.6 * ramp(height*1.3, -height/2, s(point{p.x, p.y - height/2}))
	})
	c.coat(func(p point) (rgb, float64) {
		const step, seam = 0.004, 0.014
		distance := s(p)
		if distance > 2*seam {
			return black, 0
		}
		facing := (0.3*(s(point{p.x + step, p.y})-distance) - 0.95*(s(point{p.x, p.y + step})-distance)) / step
		bevel := facing * ramp(-height, -height*0.7, distance)
		lit := colour.times(1 - 0.16*p.y + 0.4*bevel + 0.14*(clouds(p, 5)-0.5))
		lit = lit.plus(white.times(0.22 * max(bevel, 0) * bevel))
		return colour.times(0.15).toward(lit, coverage(distance)), coverage(distance - seam)
	})
}

// lamp paints a light with its halo.
func (c *canvas) lamp(s shape, colour rgb) {
	c.coat(func(p point) (rgb, float64) {
		distance := s(p)
		halo := 0.55 * math.Pow(ramp(0.17, -0.02, distance), 2)
		return colour.toward(white, 0.75*ramp(0, -0.05, distance)), max(coverage(distance), halo)
	})
}

func (c *canvas) image() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, c.width, c.height))
	level := func(v float64) uint8 { return uint8(math.Round(255 * clamp(v))) }
	for i, p := range c.pixels {
		if level(p.alpha) > 0 {
			plain := p.times(1 / p.alpha)
			colour := color.NRGBA{level(plain.r), level(plain.g), level(plain.b), level(p.alpha)}
			img.SetNRGBA(i%c.width, i/c.width, colour)
		}
	}
	return img
}
