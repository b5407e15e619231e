package main

// livery is an army's style. Red is dark, angular and tracked; green is pale, rounded and hovers.
// So the armies can be told apart without seeing colour.
type livery struct {
	army, victory         string
	armour, trim, barrel  rgb
	light, tracer, banner rgb
	rounding              float64
	hovers                bool
}

func liveries() []livery {
	return []livery{{
		army: "red", victory: "RED WINS", rounding: 0.01,
		armour: rgb{0.95, 0.21, 0.17}, trim: rgb{0.33, 0.28, 0.33}, barrel: rgb{0.62, 0.56, 0.58},
		light: rgb{1, 0.62, 0.18}, tracer: rgb{1, 0.36, 0.14}, banner: rgb{1, 0.36, 0.30},
	}, {
		army: "green", victory: "GREEN WINS", rounding: 0.3, hovers: true,
		armour: rgb{0.10, 0.68, 0.42}, trim: rgb{0.82, 0.92, 0.88}, barrel: rgb{0.70, 0.80, 0.80},
		light: rgb{0.25, 1, 0.80}, tracer: rgb{0.15, 1, 0.62}, banner: rgb{0.30, 0.95, 0.62},
	}}
}

// workshop paints parts of a tank in one livery.
type workshop struct {
	*canvas
	livery
}

func (l livery) paint(part func(workshop)) *canvas {
	c := newCanvas(2.6, 1.4)
	part(workshop{c, l})
	return c.narrowed(2)
}

// panel is a piece of armour with the army's corners.
func (w workshop) panel(colour rgb, height float64, half ...point) {
	w.plate(outline(w.rounding, half...), colour, height)
}

// drive is a pair of tracks or hover pods.
func (w workshop) drive(back, front, y, halfWidth float64) {
	if w.hovers {
		w.lamp(circle(back+0.08, y, halfWidth*0.62).paired(), w.light)
		w.plate(bar(back+0.04, front, y, halfWidth, halfWidth).paired(), w.armour.times(0.72), 0.12)
		w.fill(bar(back+0.24, front-0.2, y+halfWidth*0.3, 0.035, 0.035).paired(), w.trim)
		return
	}
	track := bar(back, front, y, halfWidth, 0.07).paired()
	w.plate(track, iron, 0.08)
	w.plate(track.ribbed(0.17, 0.045), steel.times(0.66), 0.025)
	guard := (front - back) * 0.2
	w.plate(bar(back+guard, front-guard, y-0.03, halfWidth*0.8, 0.01).paired(), w.armour.times(0.8), 0.05)
}

// vents are the engine's grille.
func (w workshop) vents(back, front, halfWidth float64) {
	w.fill(bar(back, front, 0, halfWidth, 0.03), iron.times(0.6))
	w.fill(bar(back+0.02, front-0.02, 0, halfWidth-0.04, 0).ribbed(0.08, 0.016), w.light.times(0.85))
}

func (w workshop) headlights(x, y float64) {
	w.lamp(bar(x-0.04, x+0.04, y, 0.06, 0.03).paired(), w.light)
}

// gun is a barrel with a muzzle brake, or two of them when y isn't 0.
func (w workshop) gun(length, y, halfWidth float64) {
	w.plate(bar(0, length, y, halfWidth, 0.01).paired(), w.barrel, halfWidth*0.9)
	w.plate(bar(length-0.2, length, y, halfWidth+0.035, 0.03).paired(), w.armour, 0.05)
}

// badge is a chevron for red and a ring for green.
func (w workshop) badge(x, size float64) {
	if w.hovers {
		w.plate(circle(x, 0, size), w.armour.times(0.6), 0.03)
		w.lamp(circle(x, 0, size*0.45), w.light)
		return
	}
	w.lamp(stroke(0.04, point{x - size/2, size}, point{x + size/2, 0}).paired(), w.light)
}
