package main

import "math"

// tracers returns the painter of each bullet, which takes the army's colour. A bullet's nose is at the centre.
func tracers() map[string]func(rgb) *canvas {
	plain := func(core shape) func(rgb) *canvas { return func(army rgb) *canvas { return tracer(core, army) } }
	return map[string]func(rgb) *canvas{
		"balanced": plain(outline(0.12, point{0.04, 0.08}, point{-0.2, 0.13}, point{-0.95, 0.02})),
		"hunter":   plain(outline(0.01, point{0.1, 0.001}, point{-0.3, 0.16}, point{-1.9, 0.01})),
		"light":    plain(union(bar(-0.55, 0, -0.09, 0.024, 0.024), bar(-0.85, -0.3, 0.09, 0.024, 0.024))),
		"custom":   plain(circle(-0.2, 0, 0.17).hollow(0.045)),
		"flame":    fireball,
		"frost":    icicle,
		"shell":    shell,
		"sniper":   needle,
		"tesla":    ballLightning,
	}
}

// tracer is a bullet's white-hot core in a halo, ahead of a trail that thins out.
func tracer(core shape, colour rgb) *canvas {
	const trailLength = 3.4
	girth := max(-core(point{-0.25, 0}), 0.03)
	return newCanvas(trailLength, 0.6).coat(func(p point) (rgb, float64) {
		near := clamp(1 + p.x/trailLength)
		trail := (0.22 + 3.6*girth) * near * near * ramp(0.05+1.4*girth*near, 0, math.Abs(p.y)) * ramp(0, -0.2, p.x)
		distance := core(p)
		halo := 0.8*ramp(0.04+0.5*girth, -0.02, distance) + (0.12+1.8*girth)*math.Pow(ramp(0.42, -0.05, distance), 2)
		return colour.toward(white, 0.85*ramp(0.02, -0.07, distance)), trail + halo
	})
}

// A fireball and an icicle have the army's colour in their trails.
func fireball(army rgb) *canvas {
	return tracer(circle(-0.25, 0, 0.1), army).coat(func(p point) (rgb, float64) {
		behind := ramp(-0.1, -1.9, p.x)
		ball := point{(p.x + 0.15) / (1 + 3.4*ramp(0, -0.4, p.x)), p.y * (1 + behind)}
		heat := ramp(0.5, 0, ball.length()+0.5*behind*(clouds(p, 4)-0.4))
		return rgb{1, 0.3, 0.04}.toward(rgb{1, 0.85, 0.35}, ramp(0.3, 1, heat)), 1.8 * heat
	})
}

func icicle(army rgb) *canvas {
	spike := outline(0.01, point{0.35, 0.001}, point{-0.55, 0.24}, point{-1.1, 0.001})
	return tracer(circle(-0.25, 0, 0.06), army).
		coat(func(p point) (rgb, float64) {
			return rgb{0.2, 0.5, 1}, 0.7 * ramp(0.3, 0, spike(p)) * ramp(0.7, 0.3, p.x)
		}).
		facets(spike, frostBlue, -0.55)
}

// A shell is solid steel, with a band and a short trail in the army's colour.
func shell(army rgb) *canvas {
	c := tracer(circle(-0.45, 0, 0.24), army)
	c.plate(outline(0.1, point{0.3, 0.01}, point{-0.05, 0.2}, point{-0.6, 0.2}), steel.times(1.4), 0.16)
	c.fill(bar(-0.44, -0.28, 0, 0.2, 0), army)
	return c
}

// A needle is a sniper's round: a hair of white that is as long as its trail.
func needle(army rgb) *canvas {
	return newCanvas(3.4, 0.3).coat(func(p point) (rgb, float64) {
		along := ramp(-3.4, -0.4, p.x) * ramp(0.1, 0, p.x)
		core := ramp(0.06, 0.02, math.Abs(p.y))
		return army.toward(white, 0.85*core*along), along * (core + 0.4*ramp(0.18, 0, math.Abs(p.y)))
	})
}

// ballLightning is a spark with a jagged tail.
func ballLightning(army rgb) *canvas {
	c := tracer(circle(-0.25, 0, 0.08), army)
	tail := stroke(0.03, point{}, point{-0.5, 0.2}, point{-0.7, -0.2}, point{-1.15, 0.14}, point{-1.7, -0.08})
	c.lamp(union(circle(-0.05, 0, 0.2), tail), sparkViolet)
	return c
}
