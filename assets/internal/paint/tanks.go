package main

// model is a shape of tank. A hull about fills the tank's circle, whose radius is 1.
type model struct {
	name         string
	hull, turret func(workshop)
	// crest lies on the turret, and is white so that the game can give it the kind's colour.
	// It leaves the hull bare, which tells the army.
	crest func(workshop)
}

func models() []model {
	balancedCrest := plainCrest(point{0.36, 0.15}, point{0.14, 0.33}, point{-0.3, 0.33}, point{-0.44, 0.18})
	return []model{
		{"balanced", balancedHull, balancedTurret, balancedCrest},
		{"hunter", hunterHull, hunterTurret, plainCrest(point{0.34, 0.09}, point{-0.29, 0.28}, point{-0.58, 0.16})},
		{"light", lightHull, lightTurret, plainCrest(point{0.29, 0.15}, point{0, 0.26}, point{-0.27, 0.13})},
		{"custom", customHull, customTurret, func(w workshop) { w.lamp(circle(0, 0, 0.25), white) }},
		{"brute", bruteHull, bruteTurret, bruteCrest},
		{"medic", medicHull, medicTurret, medicCrest},
		{"bomb", bombHull, bombTurret, bombCrest},
		{"crystal", crystalHull, crystalTurret, crystalCrest},
		{"shield", shieldHull, shieldTurret, shieldCrest},
		{"howitzer", howitzerHull, howitzerTurret, howitzerCrest},
		{"carrier", carrierHull, carrierTurret, carrierCrest},
		{"drone", droneHull, droneTurret, droneCrest},
		{"sniper", sniperHull, sniperTurret, sniperCrest},
		{"tesla", teslaHull, teslaTurret, teslaCrest},
	}
}

func plainCrest(half ...point) func(workshop) {
	return func(w workshop) { w.plate(outline(0.08, half...), white, 0.07) }
}

// A balanced tank is a box with one gun.
func balancedHull(w workshop) {
	w.drive(-1.05, 1.02, 0.68, 0.23)
	w.panel(w.armour, 0.11, point{1.08, 0.34}, point{0.8, 0.58}, point{-0.86, 0.58}, point{-1, 0.42})
	w.panel(w.armour.times(1.15), 0.04, point{0.94, 0.2}, point{0.76, 0.38}, point{0.5, 0.38})
	w.vents(-0.88, -0.62, 0.3)
	w.headlights(0.9, 0.36)
}

func balancedTurret(w workshop) {
	w.gun(1.45, 0, 0.085)
	w.plate(bar(0.2, 0.66, 0, 0.16, 0.04), w.trim.times(0.8), 0.06)
	w.panel(w.trim, 0.12, point{0.5, 0.22}, point{0.2, 0.45}, point{-0.36, 0.45}, point{-0.56, 0.26})
	w.badge(-0.04, 0.2)
}

// A hunter is an arrowhead that carries a long rail gun.
func hunterHull(w workshop) {
	w.drive(-1.12, 0.05, 0.76, 0.21)
	w.panel(w.armour, 0.11, point{1.3, 0.08}, point{-0.45, 0.74}, point{-0.85, 0.68}, point{-1.05, 0.3})
	w.fill(stroke(0.03, point{0.62, 0.17}, point{-0.42, 0.56}).paired(), w.trim)
	w.vents(-0.94, -0.74, 0.22)
}

func hunterTurret(w workshop) {
	w.plate(bar(0, 1.6, 0, 0.07, 0), iron, 0.05)
	w.plate(bar(0, 1.8, 0.09, 0.045, 0.02).paired(), w.barrel, 0.04)
	w.lamp(bar(0.45, 1.62, 0, 0.022, 0.02), w.light)
	w.plate(bar(0.5, 1.05, 0, 0.17, 0).ribbed(0.22, 0.045), w.trim, 0.035)
	w.panel(w.trim, 0.11, point{0.5, 0.14}, point{-0.3, 0.38}, point{-0.7, 0.22})
	w.badge(-0.2, 0.16)
}

// A light tank is a small buggy with twin guns.
func lightHull(w workshop) {
	w.plate(bar(-0.6, 0.6, 0, 0.5, 0).ribbed(0.5, 0.05), steel.times(0.6), 0.04)
	w.drive(-0.84, -0.2, 0.58, 0.17)
	w.drive(0.2, 0.8, 0.55, 0.16)
	w.panel(w.armour.times(1.12), 0.1, point{0.92, 0.14}, point{0.3, 0.4}, point{-0.45, 0.4}, point{-0.8, 0.22})
	w.vents(-0.66, -0.48, 0.16)
}

func lightTurret(w workshop) {
	w.gun(1.05, 0.13, 0.045)
	w.panel(w.trim, 0.09, point{0.36, 0.2}, point{0, 0.33}, point{-0.34, 0.18})
	w.badge(0, 0.13)
}

// A custom tank stands for every kind with a name of its own: a six-sided fort with a mortar.
func customHull(w workshop) {
	w.drive(-0.9, 0.9, 0.74, 0.2)
	w.panel(w.armour, 0.13, point{1.1, 0.12}, point{0.55, 0.82}, point{-0.55, 0.82}, point{-1.1, 0.12})
	w.fill(circle(0, 0, 0.64).hollow(0.02), w.armour.times(0.4))
	w.headlights(-0.8, 0.14)
}

func customTurret(w workshop) {
	w.gun(1.15, 0, 0.17)
	w.panel(w.trim, 0.12, point{0.5, 0.21}, point{0.21, 0.5}, point{-0.21, 0.5}, point{-0.5, 0.21})
	w.plate(circle(0, 0, 0.27), iron, 0.04)
}

// burn turns a hull into its wreck: sooty, torn, and holed where the turret was.
func burn(hull *canvas) *canvas {
	for i, was := range hull.pixels {
		p := hull.place(i)
		soot := clouds(p, 2.4)
		grey := white.times((was.r + was.g + was.b) / 3)
		crater := ramp(0.3, 0.5, p.length()+0.7*(soot-0.5))
		left := ramp(0.85, 0.81, clouds(point{p.y, p.x}, 2)+0.14*p.length())
		brightness := (0.12 + 0.66*soot) * (0.2 + 0.8*crater)
		hull.pixels[i] = pixel{was.toward(grey, 0.8).times(brightness * left), was.alpha * left}
	}
	return hull
}
