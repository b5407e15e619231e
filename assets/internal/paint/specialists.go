package main

import "math"

// A brute is a bulldozer with a toothed blade, and a hammer for a turret.
func bruteHull(w workshop) {
	w.drive(-1.1, 0.7, 0.76, 0.28)
	w.panel(w.armour, 0.13, point{0.85, 0.66}, point{-0.85, 0.66}, point{-1.08, 0.42})
	for _, y := range []float64{0.27, 0.78} {
		tooth := outline(0.01, point{1.38, 0.001}, point{0.95, 0.2})
		w.plate(tooth.moved(0, y).paired(), w.barrel, 0.05)
	}
	w.plate(outline(w.rounding/3, point{1.1, 0.5}, point{1, 1.06}, point{0.72, 1.06}), w.armour.times(1.1), 0.09)
	w.vents(-0.96, -0.68, 0.36)
}

func bruteTurret(w workshop) {
	w.plate(bar(0, 0.7, 0, 0.12, 0.02), iron, 0.06)
	w.plate(bar(0.42, 0.9, 0, 0.48, 0.06), w.trim, 0.1)
	w.plate(circle(-0.14, 0, 0.46), w.trim, 0.12)
}

func bruteCrest(w workshop) {
	w.plate(bar(0.5, 0.82, 0, 0.36, 0.04), white, 0.07)
	w.plate(circle(-0.14, 0, 0.31), white, 0.12)
}

// A medic is a van with a cross on its roof.
func medicHull(w workshop) {
	w.drive(-0.95, -0.1, 0.66, 0.19)
	w.drive(0.1, 0.92, 0.66, 0.19)
	w.plate(bar(-1.05, 1.05, 0, 0.62, 0.2+w.rounding), w.armour, 0.13)
	w.fill(bar(0.68, 0.86, 0, 0.36, 0.06), iron)
	w.headlights(-0.86, 0.26)
}

func medicTurret(w workshop) {
	w.gun(0.95, 0, 0.045)
	w.plate(circle(0, 0, 0.54), w.trim, 0.08)
	w.fill(circle(0, 0, 0.48), iron)
}

func medicCrest(w workshop) { w.plate(crossShape(0.41, 0.14), white.times(1.1), 0.03) }

// A bomb is a horned mine on wheels.
func bombHull(w workshop) {
	w.drive(-0.8, 0.3, 0.56, 0.16)
	for i := range 4 {
		y, x := math.Sincos(math.Pi * (float64(i) + 0.5) / 4)
		w.plate(stroke(0.075, point{}, point{0.98 * x, 0.98 * y}).paired(), w.barrel, 0.05)
	}
	w.plate(circle(0, 0, 0.76), w.armour, 0.3)
}

func bombTurret(w workshop) { w.plate(circle(0, 0, 0.44), iron, 0.05) }

func bombCrest(w workshop) {
	w.fill(func(p point) float64 { // the three blades of a warning sign
		blades := (math.Abs(math.Remainder(math.Atan2(p.y, p.x), 2*math.Pi/3)) - math.Pi/6) * p.length()
		return max(blades, circle(0, 0, 0.28).hollow(0.12)(p))
	}, white)
	w.lamp(circle(0, 0, 0.09), white)
}

// A crystal is a diamond that carries a shard between two prongs.
func crystalHull(w workshop) {
	w.drive(-0.75, 0.45, 0.74, 0.18)
	w.panel(w.armour, 0.13, point{1.25, 0.04}, point{-0.15, 0.88}, point{-1.2, 0.08})
	w.lamp(circle(-0.15, 0.6, 0.06).paired(), w.light)
}

func crystalTurret(w workshop) {
	w.plate(circle(-0.1, 0, 0.42), iron, 0.06)
	w.plate(stroke(0.06, point{-0.4, 0.3}, point{0.1, 0.42}, point{0.62, 0.24}).paired(), w.trim, 0.05)
}

func crystalCrest(w workshop) {
	w.facets(outline(0.01, point{1.15, 0.001}, point{-0.1, 0.29}, point{-0.62, 0.001}), white, -0.1)
}
