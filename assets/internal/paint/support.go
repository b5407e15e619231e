package main

// A shield bearer is a squat box behind a curved wall that is wider than itself.
func shieldHull(w workshop) {
	w.drive(-1, 0.45, 0.6, 0.21)
	w.plate(stroke(0.07, point{0.2, 0.25}, point{0.9, 0.5}).paired(), iron, 0.04)
	w.panel(w.armour, 0.12, point{0.62, 0.3}, point{0.4, 0.52}, point{-0.8, 0.52}, point{-0.98, 0.32})
	w.vents(-0.88, -0.68, 0.24)
	w.plate(bow(-0.35, 1.42, 0.88, 0.17), w.armour.times(1.15), 0.11)
	w.lamp(bow(-0.35, 1.53, 0.8, 0.03), w.light)
}

func shieldTurret(w workshop) {
	w.gun(0.8, 0, 0.06)
	w.plate(circle(-0.08, 0, 0.56), w.trim, 0.08)
	w.fill(circle(-0.08, 0, 0.5), iron)
}

func shieldCrest(w workshop) {
	w.plate(outline(0.06, point{0.42, 0.001}, point{0.2, 0.24}, point{-0.08, 0.34}, point{-0.42, 0.34}), white, 0.08)
}

// A carrier is a long flight deck, with a drone parked in each corner and a landing pad for a turret.
func carrierHull(w workshop) {
	w.drive(-1.1, 0.95, 0.84, 0.18)
	deck := outline(w.rounding/2, point{1.36, 0.5}, point{1.05, 0.84}, point{-1.26, 0.84})
	w.plate(deck, w.armour, 0.1)
	w.fill(bar(-1.14, 1.24, 0, 0.24, 0.03), iron)
	w.fill(bar(-1.1, 1.2, 0, 0.03, 0).ribbed(0.3, 0.08), w.light)
	for _, x := range []float64{-0.88, 0.8} {
		w.fill(circle(x, 0.53, 0.2).paired(), iron)
		w.lamp(crossShape(0.14, 0.03).moved(x, 0.53).paired(), w.light)
	}
}

func carrierTurret(w workshop) {
	w.plate(circle(0, 0, 0.56), w.trim, 0.07)
	w.fill(circle(0, 0, 0.5), iron)
}

func carrierCrest(w workshop) {
	letterH := union(bar(-0.24, 0.24, 0.16, 0.055, 0).paired(), bar(-0.055, 0.055, 0, 0.16, 0))
	w.fill(union(letterH, circle(0, 0, 0.43).hollow(0.05)), white)
}

// A drone is a cross with a rotor on each arm. It is much smaller than its circle.
func droneHull(w workshop) {
	for _, x := range []float64{-0.46, 0.46} {
		rotor := circle(x, 0.46, 0.27).paired()
		w.coat(func(p point) (rgb, float64) { return w.light, 0.3 * coverage(rotor(p)) })
		w.plate(stroke(0.06, point{}, point{x, 0.46}).paired(), w.barrel, 0.04)
		w.plate(rotor.hollow(0.06), w.armour.times(1.15), 0.04)
	}
	w.panel(w.armour, 0.08, point{0.5, 0.08}, point{0.1, 0.28}, point{-0.42, 0.18})
}

func droneTurret(w workshop) {
	w.plate(bar(0, 0.6, 0, 0.035, 0.01), w.barrel, 0.03)
	w.plate(circle(0, 0, 0.2), iron, 0.04)
}

func droneCrest(w workshop) { w.lamp(circle(0, 0, 0.15), white) }
