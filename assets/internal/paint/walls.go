package main

// A wall's top is tiled with square plates, which reach 1 from their centre and leave no gap.

var armour = rgb{0.25, 0.30, 0.41}

// wallPlate is a sheet of armour with a bolt in each corner.
func wallPlate() *canvas {
	c := newCanvas(1, 1)
	c.fill(bar(-2, 2, 0, 2, 0), armour.times(0.55))
	c.plate(bar(-0.97, 0.97, 0, 0.97, 0.08), armour, 0.05)
	bolts := union(circle(-0.76, 0.76, 0.055), circle(0.76, 0.76, 0.055)).paired()
	c.plate(bolts, armour.times(1.45), 0.035)
	return c
}

// wallVent is a plate with a grille.
func wallVent() *canvas {
	c := wallPlate()
	c.plate(bar(-0.56, 0.56, 0, 0.42, 0.07), armour.times(0.86), 0.04)
	c.fill(bar(-0.48, 0.48, 0, 0.3, 0).ribbed(0.2, 0.045), armour.times(0.35))
	return c
}

// wallLamp is a plate with a light, in the blue of the deck's grid, which is neither army's colour.
func wallLamp() *canvas {
	c := wallPlate()
	c.plate(bar(-0.52, 0.52, 0, 0.19, 0.12), armour.times(0.6), 0.04)
	c.lamp(bar(-0.36, 0.36, 0, 0.035, 0.035), rgb{0.25, 0.61, 1})
	return c
}
