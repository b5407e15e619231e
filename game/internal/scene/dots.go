package scene

import (
	"slices"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
	"metalrain/internal/rules"
)

const (
	// dotRadius is the radius in pixels below which a tank's art would be a smudge.
	dotRadius = 2
	// crowd is the most tanks that get a dot each. More share them, so that the window's size bounds the batch.
	crowd = 30_000
)

// dots draws tanks from afar. They are soft, since hard ones a few pixels apart make a moiré.
type dots struct {
	glow  *sprite.Sprite
	taken []bool // by cell of the screen, then army
}

func newDots(atlas *sprite.Atlas) *dots { return &dots{glow: atlas.Sprite("glow")} }

func (d *dots) draw(f *frame) {
	if f.radius >= dotRadius {
		return
	}
	var colours [2]sprite.Tint
	for _, army := range rules.Armies {
		if colours[army] = Colour(army); !f.Deployed[army] {
			colours[army] = colours[army].Light(0.35)
		}
	}
	if len(f.View.Tanks) > crowd {
		d.share(f, colours)
		return
	}
	// A handful of tanks on a vast field must still be found.
	size := 2.2 * f.size(0.9+1.6*flat.Progress(500, 0, float64(len(f.View.Tanks))))
	for _, tank := range f.View.Tanks {
		f.Put(d.glow, f.Lens.Project(tank.Position), size, colours[tank.Army])
	}
}

// share fills each small cell of the screen that has a tank in it.
func (d *dots) share(f *frame, colours [2]sprite.Tint) {
	side := max(2*f.Density, 3*f.radius)
	columns, rows := int(f.screen.W/side)+1, int(f.screen.H/side)+1
	d.taken = slices.Grow(d.taken[:0], 2*columns*rows)[:2*columns*rows]
	clear(d.taken)
	for _, tank := range f.View.Tanks {
		at := f.Lens.Project(tank.Position)
		if at.X < 0 || at.Y < 0 || at.X >= f.screen.W || at.Y >= f.screen.H {
			continue
		}
		column, row := int(at.X/side), int(at.Y/side)
		if taken := &d.taken[2*(row*columns+column)+int(tank.Army)]; !*taken {
			*taken = true
			f.Fill(flat.R(float64(column), float64(row), 1, 1).Times(side), colours[tank.Army].Fade(0.65))
		}
	}
}
