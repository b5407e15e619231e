package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// blasts draws sparks where a bullet hits, and an explosion where it kills.
type blasts struct {
	glow, ring, flare, fire, smoke *sprite.Sprite
	hits, kills                    marks
}

func newBlasts(atlas *sprite.Atlas) *blasts {
	return &blasts{
		glow: atlas.Sprite("glow"), ring: atlas.Sprite("ring"), flare: atlas.Sprite("flare"),
		fire: atlas.Sprite("fire"), smoke: atlas.Sprite("smoke"),
		hits:  marks{life: 0.3, limit: 800},
		kills: marks{life: 1.8, limit: 600, fatal: true},
	}
}

func (b *blasts) draw(f *frame) {
	b.hits.update(f.Impacts, f.now)
	b.kills.update(f.Impacts, f.now)
	for _, kill := range b.kills.list {
		b.billow(f, kill)
	}
	for _, hit := range b.hits.list {
		b.hit(f, hit)
	}
	for _, kill := range b.kills.list {
		b.explode(f, kill)
	}
}

// burst times an effect that lasts so many seconds. As it ages, spread goes from 0 to 1, fast at first,
// and left goes evenly from 1 to 0.
func burst(age, seconds float64) (spread, left float64) {
	left = flat.Progress(seconds, 0, age)
	return 1 - left*left*left, left
}

func (b *blasts) hit(f *frame, hit mark) {
	size := f.size(2)
	spread, left := burst(f.now-hit.born, b.hits.life)
	side := flat.Heading(f.looks[hit.Army][hit.Kind].facing.Angle() + 1.6*(random(hit.seed, 0)-0.5))
	at := f.Lens.Project(hit.Position).Plus(side.Times(0.8 * f.radius))
	colour := Colour(hit.Army.Enemy()).Toward(sprite.Plain(), 0.55)
	f.Turn(b.flare, at, side, size*(0.8+spread), colour.Light(1.4*left*left))
	sparks(f, b.glow, hit.seed, at, 4, 1.5*size, spread, colour.Light(2*left))
}

// billow draws the smoke that rises from a kill.
func (b *blasts) billow(f *frame, kill mark) {
	spread, left := burst(f.now-kill.born, b.kills.life)
	at := f.Lens.Project(kill.Position).Plus(flat.V(0.5, -1).Times(f.radius * (1 - left)))
	heading := flat.Heading(7*random(kill.seed, 0) + left)
	f.Turn(b.smoke, at, heading, f.size(2)*(1+2*spread), sprite.RGB(0x3c3a46).Fade(0.8*left))
}

func (b *blasts) explode(f *frame, kill mark) {
	at := f.Lens.Project(kill.Position)
	size := f.size(2.2)
	age := f.now - kill.born
	if spread, left := burst(age, 0.55); left > 0 {
		f.Put(b.glow, at, 5.5*size, sprite.RGB(0xff8a38).Light(0.6*left*left))
		f.Put(b.ring, at, size*(0.8+3.4*spread), Colour(kill.Army).Toward(sprite.Plain(), 0.35).Light(0.8*left*left))
	}
	if spread, left := burst(age, 0.9); left > 0 {
		cooling := sprite.Tint{R: 1, G: 0.35, B: 0.2}.Toward(sprite.Plain(), left)
		for i := range 3 {
			way := flat.Heading(7*random(kill.seed, 1) + 2.1*float64(i))
			f.Turn(b.fire, at.Plus(way.Times(0.7*size*spread)), way, size*(0.6+1.3*spread), cooling.Light(0.95*left))
		}
		sparks(f, b.glow, kill.seed, at, 12, 4.6*size, spread, sprite.RGB(0xffc470).Light(2.2*left))
	}
	if _, left := burst(age, 0.2); left > 0 {
		f.Stretch(b.flare, at, flat.V(1, 0), 7*size, 3.5*size, sprite.Plain().Light(1.3*left))
	}
}

// sparks draws streaks that have flown a share of their reach from a point.
func sparks(
	f *frame, glow *sprite.Sprite, seed int64, from flat.Vec, count int, reach, spread float64, tint sprite.Tint,
) {
	if f.radius < dotRadius {
		return
	}
	for i := range count {
		way := flat.Heading(2 * math.Pi * random(seed, 10+2*i))
		at := from.Plus(way.Times(reach * spread * (0.4 + 0.6*random(seed, 11+2*i))))
		f.Stretch(glow, at, way, reach*(0.2-0.14*spread), max(0.08*f.radius, 1), tint)
	}
}
