package main

import "math"

// A howitzer is a short carriage on two splayed legs, under a very fat barrel.
func howitzerHull(w workshop) {
	w.plate(stroke(0.11, point{-0.2, 0.2}, point{-1.12, 0.82}).paired(), w.armour.times(0.9), 0.07)
	w.plate(stroke(0.09, point{-1.34, 0.62}, point{-1.02, 1.08}).paired(), w.barrel, 0.05)
	w.drive(-0.4, 0.9, 0.7, 0.23)
	w.panel(w.armour, 0.12, point{0.85, 0.4}, point{0.6, 0.6}, point{-0.4, 0.6}, point{-0.7, 0.3})
}

func howitzerTurret(w workshop) {
	w.plate(bar(0, 0.85, 0.29, 0.06, 0.04).paired(), w.barrel.times(0.8), 0.05)
	w.plate(bar(0, 1.45, 0, 0.2, 0.02), w.barrel, 0.2)
	w.plate(bar(1.2, 1.6, 0, 0.29, 0.08), w.armour, 0.1)
	w.fill(circle(1.43, 0, 0.15), black)
	w.plate(bar(-0.62, 0.36, 0, 0.42, 0.05+w.rounding/2), w.trim, 0.11)
}

func howitzerCrest(w workshop) {
	w.plate(bar(-0.5, 0.24, 0, 0.3, 0.05), white, 0.07)
	w.fill(bar(0.6, 1.05, 0, 0.2, 0).ribbed(0.24, 0.06), white.times(0.9))
}

// A sniper is a needle on four thin legs, with the longest gun of all.
func sniperHull(w workshop) {
	legs := stroke(0.05, point{0.62, 0.74}, point{0.1, 0.1}, point{-0.3, 0.1}, point{-0.85, 0.74})
	w.plate(legs.paired(), w.barrel, 0.04)
	w.drive(0.36, 0.9, 0.74, 0.13)
	w.drive(-1.1, -0.56, 0.74, 0.13)
	w.panel(w.armour, 0.11, point{1.05, 0.1}, point{0.3, 0.44}, point{-0.6, 0.44}, point{-1.2, 0.12})
}

func sniperTurret(w workshop) {
	w.plate(bar(0, 2.4, 0, 0.045, 0.01), w.barrel.times(1.2), 0.04)
	w.plate(bar(2.1, 2.5, 0, 0.085, 0.03), w.armour, 0.05)
	w.plate(bar(-0.7, 0.9, 0, 0.11, 0.05), w.trim, 0.06)
	w.plate(circle(-0.1, 0, 0.36), iron, 0.06)
}

func sniperCrest(w workshop) {
	crosshairs := union(circle(0, 0, 0.27).hollow(0.06), crossShape(0.44, 0.04))
	w.fill(crosshairs.moved(-0.1, 0), white)
}

// A tesla tank is a three-pointed star with a capacitor on each point, and a coil for a turret.
func teslaHull(w workshop) {
	w.drive(-0.35, 0.6, 0.62, 0.17)
	for i := range 3 {
		y, x := math.Sincos(2 * math.Pi * float64(i) / 3)
		w.plate(stroke(0.27, point{}, point{0.85 * x, 0.85 * y}), w.armour, 0.1)
		w.plate(circle(0.92*x, 0.92*y, 0.32), w.armour.times(1.15), 0.12)
		w.lamp(circle(0.92*x, 0.92*y, 0.13), sparkViolet)
	}
	w.plate(circle(0, 0, 0.68), w.armour, 0.1)
}

func teslaTurret(w workshop) {
	copper := rgb{0.9, 0.55, 0.3}
	w.plate(circle(0, 0, 0.55), iron, 0.06)
	w.plate(circle(0, 0, 0.5).hollow(0.05), copper, 0.04)
}

func teslaCrest(w workshop) {
	const size = 0.52
	w.fill(func(p point) float64 { return size * bolt(point{p.x / size, p.y / size}) }, white)
}
