package main

import "math"

// mask is a white sprite of radius 1, which the game tints.
func mask(opacity func(point) float64) *canvas {
	return newCanvas(1, 1).coat(func(p point) (rgb, float64) { return white, opacity(p) })
}

func disc() *canvas { return mask(func(p point) float64 { return coverage(p.length() - 1) }) }

func glow() *canvas {
	return mask(func(p point) float64 { return math.Exp(-4*p.length()*p.length()) * ramp(1, 0.6, p.length()) })
}

// ring is a shock wave, sharp in front and trailing inward.
func ring() *canvas {
	return mask(func(p point) float64 { return math.Pow(ramp(0.55, 0.96, p.length()), 5) * ramp(1, 0.96, p.length()) })
}

// flare is a star with four rays.
func flare() *canvas {
	return mask(func(p point) float64 {
		rays := math.Exp(-28 * min(math.Abs(p.x), math.Abs(p.y)))
		return (rays + 1.4*math.Exp(-7*p.length())) * ramp(1, 0, p.length())
	})
}

// muzzle is a jet of flame from the centre, with a puff to each side.
func muzzle() *canvas {
	jet := outline(0.05, point{0.95, 0.001}, point{0.25, 0.13}, point{0, 0.02})
	jets := union(jet, stroke(0.015, point{0.04, 0}, point{0.24, 0.32}).paired())
	return mask(func(p point) float64 { return ramp(0.1, -0.06, jets(p)) * ramp(1, 0.7, p.x) })
}

// puff is a ragged ball, dense in the middle.
func puff(p point, frequency float64) float64 {
	return ramp(0.95, 0.15, p.length()+0.9*(clouds(p, frequency)-0.5)) * ramp(1, 0.8, p.length())
}

func fire() *canvas {
	return newCanvas(1, 1).coat(func(p point) (rgb, float64) {
		heat := puff(p, 3.2) * (0.55 + 0.8*clouds(p, 5))
		colour := rgb{0.9, 0.16, 0.03}.toward(rgb{1, 0.6, 0.12}, ramp(0.2, 0.7, heat))
		return colour.toward(rgb{1, 0.95, 0.75}, ramp(0.7, 1.1, heat)), 1.5 * heat
	})
}

func smoke() *canvas {
	return mask(func(p point) float64 { return puff(p, 2.3) * (0.3 + clouds(p, 4)) })
}

// scorch is the mark of a blast, with streaks that run outward.
func scorch() *canvas {
	return mask(func(p point) float64 {
		streaks := clouds(point{p.x / p.length(), p.y / p.length()}, 4)
		return ramp(0.45+0.7*streaks, 0.15, p.length()) * ramp(1, 0.85, p.length())
	})
}

// flame is a tongue of fire that licks to the right.
func flame() *canvas {
	return newCanvas(1.6, 0.8).coat(func(p point) (rgb, float64) {
		tip := ramp(-0.1, 1.5, p.x)
		bent := point{p.x / (1 + 1.6*ramp(-0.2, 0.3, p.x)), (p.y + 0.9*tip*(clouds(p, 1.7)-0.5)) * (1 + 1.7*tip)}
		heat := ramp(0.68, 0, bent.length()+0.3*(clouds(point{p.x / 2, p.y}, 6)-0.5))
		colour := rgb{1, 0.24, 0.03}.toward(rgb{1, 0.66, 0.12}, ramp(0.15, 0.65, heat))
		return colour.toward(rgb{1, 0.96, 0.7}, ramp(0.75, 1.05, heat)), 2.2 * heat
	})
}

// facets paints a crystal that lies along the x axis, lit from above.
func (c *canvas) facets(s shape, colour rgb, waist float64) *canvas {
	return c.coat(func(p point) (rgb, float64) {
		shade := 0.62 + 0.26*coverage(p.y) + 0.12*coverage(waist-p.x)
		return colour.times(shade).toward(white, ramp(-0.05, 0, s(p))), coverage(s(p))
	})
}

func shard() *canvas {
	spike := outline(0.01, point{0.95, 0.001}, point{-0.3, 0.28}, point{-0.9, 0.001})
	return newCanvas(1, 0.4).facets(spike, frostBlue, -0.3)
}

// ice is the block that a frozen tank stands in. It is clear in the middle, so that the army shows.
func ice() *canvas {
	block := outline(0.02, point{1.34, 0.35}, point{0.7, 1.12}, point{-0.5, 1.22}, point{-1.3, 0.55})
	cracks := union(
		stroke(0, point{1.3, -0.35}, point{0.8, -0.3}, point{0.5, -0.72}, point{0.7, -1.1}),
		stroke(0, point{0.5, -0.72}, point{-0.45, -0.82}, point{-0.5, -1.2}),
		stroke(0, point{-0.45, -0.82}, point{-0.9, -0.2}, point{-1.3, -0.5}),
		stroke(0, point{-0.5, 1.2}, point{-0.2, 0.8}, point{0.6, 0.66}, point{1.3, 0.35}),
	)
	return newCanvas(1.4, 1.4).coat(func(p point) (rgb, float64) {
		depth := block(p)
		glint := max(ramp(-0.08, -0.02, depth), 0.7*ramp(0.04, 0.01, cracks(p)))
		rime := 0.1 + 0.9*ramp(-0.5, 0, depth)*clouds(p, 3)
		return frostBlue.toward(white, 0.7*glint), max(rime, 0.9*glint) * coverage(depth)
	})
}

func crossShape(reach, halfWidth float64) shape {
	return union(bar(-reach, reach, 0, halfWidth, halfWidth/4), bar(-halfWidth, halfWidth, 0, reach, halfWidth/4))
}

func cross() *canvas {
	c := newCanvas(1, 1)
	c.lamp(crossShape(0.8, 0.26), white)
	return c
}

// nebula is the sky behind the stars.
func nebula() *canvas {
	return newCanvas(3.2, 2).coat(func(p point) (rgb, float64) {
		warped := point{p.x + 1.2*clouds(p, 0.7), p.y + 1.2*clouds(point{p.y, p.x}, 0.7)}
		density := ramp(0.3, 0.85, clouds(warped, 0.75))
		band := ramp(2.6, 0, math.Abs(p.y+0.45*p.x))
		hue := rgb{0.30, 0.09, 0.36}.toward(rgb{0.03, 0.24, 0.38}, ramp(-2.4, 2, p.x))
		return rgb{0.012, 0.016, 0.045}.plus(hue.times(density*(0.3+0.7*band) + 0.1*band)), 1
	})
}

func energy() *canvas { return mask(func(p point) float64 { return coverage(bolt(p)) }) }

// bolt is the shape of lightning: two blades, one the other turned about the centre.
func bolt(p point) float64 {
	blade := func(p point) float64 { return max(p.y-0.17, -0.8*p.x-0.6*p.y-0.36, 0.97*p.x+0.25*p.y-0.1) }
	return min(blade(p), blade(point{-p.x, -p.y}))
}
