package scene

import (
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// muzzleTicks is how long a gun's flash lasts.
const muzzleTicks = 7

// bullets draws tracers, and the flash at the gun that fired each young one.
type bullets struct {
	muzzle, glow *sprite.Sprite
	sinceEnd     float64 // seconds; bullets that the battle's end left in the air fade away
}

func newBullets(atlas *sprite.Atlas) *bullets {
	return &bullets{muzzle: atlas.Sprite("muzzle"), glow: atlas.Sprite("glow")}
}

func (b *bullets) draw(f *frame) {
	if f.Over {
		b.sinceEnd += f.step
	}
	if strength := flat.Progress(0.6, 0, b.sinceEnd); strength > 0 {
		for i := range f.View.Bullets {
			b.bullet(f, &f.View.Bullets[i], strength)
		}
	}
}

func (b *bullets) bullet(f *frame, bullet *battle.BulletView, strength float64) {
	look := &f.looks[bullet.Army][bullet.Kind]
	stride := onScreen(rules.Point{}.To(bullet.Stride)).Times(f.Lens.Scale)
	pace := stride.Length()
	if pace == 0 {
		return
	}
	heading := stride.Times(1 / pace)
	age := float64(bullet.Age) - f.Behind
	at := f.Lens.Project(bullet.Position).Minus(stride.Times(f.Behind))

	// A bullet starts at its tank's centre, but is seen only once it has left the barrel.
	flown := age*pace - look.barrel*f.radius
	if bullet.Flight > 0 {
		b.shell(f, bullet, at, stride, strength)
	} else if flown > 0 {
		// From afar a tracer is larger than life, but less so when there are many, which would glare.
		least := 1 + 2*flat.Progress(3000, 500, float64(len(f.View.Bullets)))
		size := max(f.size(least), min(1.5*f.radius, 11*f.Density))
		length := min(max(size, pace/2), 0.4*size+flown/-look.tracer.Bounds.X)
		f.Stretch(look.tracer, at, heading, length, size, sprite.Plain().Light(1.2*strength))
	}
	if flash := strength * flat.Progress(muzzleTicks, 0, age); flash > 0 && !f.Plain && f.radius >= dotRadius {
		tip := at.Minus(heading.Times(flown))
		colour := Colour(bullet.Army)
		f.Put(b.glow, tip, f.radius*look.punch, colour.Light(0.6*flash))
		f.Turn(b.muzzle, tip, heading, f.radius*look.punch, colour.Toward(sprite.RGB(0xfff4d6), 0.7).Light(1.4*flash))
	}
}
