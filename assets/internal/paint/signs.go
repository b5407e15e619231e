package main

import "math"

// These are white, and the game tints them.

// bubble is a sphere of force. It is clear in the middle, so that the tank shows, and has a glint at the upper left.
func bubble() *canvas {
	glint := bow(0, 0.74, 0.35, 0.03)
	return mask(func(p point) float64 {
		rim := 0.07 + 0.45*math.Pow(ramp(0.5, 0.97, p.length()), 3) + 0.5*ramp(0.9, 0.95, p.length())
		turned := point{-0.6*p.x - 0.8*p.y, 0.8*p.x - 0.6*p.y}
		return (rim + 0.7*ramp(0.04, -0.02, glint(turned))) * coverage(p.length()-0.98)
	})
}

// reticle is a broken ring, with four teeth that point inward.
func reticle() *canvas {
	tooth := outline(0.01, point{0.99, 0.15}, point{0.6, 0.001})
	return mask(func(p point) float64 {
		x, y := math.Abs(p.x), math.Abs(p.y)
		eighth := point{max(x, y), min(x, y)} // the picture is the same in each eighth of the circle
		ring := max(circle(0, 0, 0.86).hollow(0.035)(p), 0.28-eighth.y)
		return coverage(min(ring, tooth(eighth)))
	})
}

// chevron points to the right.
func chevron() *canvas {
	arrow := stroke(0.17, point{-0.35, 0.75}, point{0.35, 0}).paired()
	return mask(func(p point) float64 { return coverage(arrow(p)) })
}

// alarm is an exclamation mark with a dark edge, which keeps it legible over a fight.
func alarm() *canvas {
	c := newCanvas(0.5, 1)
	c.plate(union(stroke(0.19, point{0, -0.7}, point{0, 0.12}), circle(0, 0.68, 0.2)), white.times(1.1), 0.06)
	return c
}
