package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// Walls that touch or overlap must look like one mass, and yet no outline of that mass is ever computed. They are
// painted in coats instead, from the widest to the narrowest, and every wall gets one coat before any gets the next.
// So the later coats cover whatever edge lies inside the mass. The plates on top follow a grid of the field, and not of
// a wall, so they run on unbroken from one wall to the next.

// The colours of a wall, apart from its plates.
const (
	wallShadow   = 0x000000
	wallFront    = 0x26334d // the side that faces the viewer
	wallRim      = 0x5b79a8
	wallLitRim   = 0xa5c8f5 // along the top and the left
	wallFromAfar = 0x66799c
)

const (
	plateRadii = 3 // a plate's side, in tank radii
	// edgedRadius is the tank's radius, in pixels, below which an edge of one pixel would close the doors.
	edgedRadius = 1.5
)

// walls paints the walls onto the backdrop, so they cost nothing while the camera rests.
type walls struct {
	plate, vent, lamp *sprite.Sprite
	seen              []flat.Rect // kept for its memory
}

func newWalls(atlas *sprite.Atlas) walls {
	return walls{plate: atlas.Sprite("wall-plate"), vent: atlas.Sprite("wall-vent"), lamp: atlas.Sprite("wall-lamp")}
}

func (w *walls) draw(f *frame) {
	radius := float64(f.rules.TankRadius) * f.Lens.Scale
	if radius < edgedRadius {
		PlanWalls(f.Batch, f.rules.Walls, f.Lens, clipped(f.Lens.Area(f.screen), f.deck))
		return
	}
	sight := clipped(f.Lens.Area(f.screen.Inset(-2*radius)), f.deck)
	w.seen = w.seen[:0]
	for _, wall := range f.rules.Walls {
		if wall.Meets(sight) {
			w.seen = append(w.seen, wallPixels(f.Lens, wall, sight))
		}
	}

	edge := max(1, math.Round(0.1*radius))
	if height := math.Round(0.36 * radius); height > 1 {
		w.coat(f, edge, flat.V(height, 2.4*height), sprite.RGB(wallShadow).Fade(0.4))
		w.coat(f, edge, flat.V(0, height), sprite.RGB(wallFront))
	}
	w.coat(f, edge, flat.Vec{}, sprite.RGB(wallRim))
	w.coat(f, edge/2, flat.V(-edge/2, -edge/2), sprite.RGB(wallLitRim))

	// Small plates would be many, and only a shimmer, so from afar larger ones take their place.
	side := plateRadii * radius
	fine := flat.Progress(11, 15, side)
	for _, wall := range w.seen {
		if fine < 1 {
			w.tile(f, wall, 4*side, 1)
		}
		if fine > 0 {
			w.tile(f, wall, side, fine)
		}
	}
}

// coat paints every wall in sight, wider by so many pixels on each side and then drawn out along a way.
func (w *walls) coat(f *frame, wider float64, way flat.Vec, tint sprite.Tint) {
	for _, wall := range w.seen {
		r := wall.Inset(-wider)
		f.Fill(flat.R(r.X+min(way.X, 0), r.Y+min(way.Y, 0), r.W+math.Abs(way.X), r.H+math.Abs(way.Y)), tint)
	}
}

// tile lays plates of a side over a wall.
func (w *walls) tile(f *frame, wall flat.Rect, side, opacity float64) {
	origin := f.Lens.Origin
	for row := math.Floor((wall.Y - origin.Y) / side); origin.Y+row*side < wall.Bottom(); row++ {
		for column := math.Floor((wall.X - origin.X) / side); origin.X+column*side < wall.Right(); column++ {
			seed := int64(row)<<32 + int64(column)
			picture := w.plate
			switch luck := random(seed, 0); {
			case luck < 0.07:
				picture = w.lamp
			case luck < 0.2:
				picture = w.vent
			}
			tint := sprite.Plain().Toward(sprite.Tint{A: 1}, 0.16*random(seed, 1))
			f.Tile(picture, flat.R(origin.X+column*side, origin.Y+row*side, side, side), wall, tint.Fade(opacity))
		}
	}
}

// PlanWalls adds the parts of walls that lie in an area, in one flat colour, as on a map.
func PlanWalls(batch *sprite.Batch, all []rules.Box, lens camera.Lens, area rules.Box) {
	for _, wall := range all {
		if wall.Meets(area) {
			// One that is smaller than its pixel is faint, or a town of them would be a solid block.
			exact := lens.Frame(wall)
			opacity := min(max(exact.W*exact.H, 0.3), 1)
			batch.Fill(wallPixels(lens, wall, area), sprite.RGB(wallFromAfar).Fade(opacity))
		}
	}
}

// wallPixels returns the whole pixels that a wall covers in an area. The thinnest wall still gets one.
func wallPixels(lens camera.Lens, wall, area rules.Box) flat.Rect {
	r := lens.Frame(clipped(wall, area)).Snap()
	return flat.R(r.X, r.Y, max(r.W, 1), max(r.H, 1))
}
