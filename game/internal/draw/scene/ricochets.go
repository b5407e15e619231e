package scene

import (
	"slices"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

const (
	ricochetTime = 0.3 // in seconds
	// These bound what ricochets cost in the largest battle.
	mostRicochets, mostBulletsWatched = 300, 1000
	// farthestForeseen is the most ticks of a bullet's flight that are looked ahead. The farther, the likelier it is to
	// hit a tank first.
	farthestForeseen = 8
)

// ricochets draws a spark where a wall stops a bullet. The battle tells of no such thing, since that bullet simply
// ends. So this looks for the bullets that will have come to a wall by the next frame.
type ricochets struct {
	glow, flare *sprite.Sprite

	tick  rules.Tick // of the last frame
	list  []ricochet // oldest first
	noted int64      // counts them, to give each a seed
}

type ricochet struct {
	at   rules.Point
	army rules.Army
	born float64 // on the scene's clock
	seed int64
}

func newRicochets(atlas *sprite.Atlas) *ricochets {
	return &ricochets{glow: atlas.Sprite("glow"), flare: atlas.Sprite("flare")}
}

func (r *ricochets) draw(f *frame) {
	passed := f.Tick - r.tick
	r.tick = f.Tick
	if f.Plain || f.sight.Open() || f.radius < dotRadius {
		return
	}
	r.list = slices.DeleteFunc(r.list, func(old ricochet) bool { return f.now-old.born >= ricochetTime })
	if passed > 0 && !f.jumped {
		r.foresee(f, int64(min(passed, farthestForeseen)))
	}
	for _, spark := range r.list {
		spread, left := burst(f.now-spark.born, ricochetTime)
		at := f.Lens.Project(spark.at)
		colour := Colour(spark.army).Toward(sprite.RGB(0xffe2b0), 0.6)
		heading := flat.Heading(7 * random(spark.seed, 0))
		f.Turn(r.flare, at, heading, f.radius*(0.6+0.5*spread), colour.Light(1.3*left*left))
		sparks(f, r.glow, spark.seed, at, 4, 1.3*f.radius, spread, colour.Light(2*left))
	}
}

// foresee notes the bullets that a wall will stop within so many ticks.
func (r *ricochets) foresee(f *frame, ticks int64) {
	bullets := f.View.Bullets
	for i := 0; i < len(bullets) && len(r.list) < mostRicochets; i += 1 + len(bullets)/mostBulletsWatched {
		bullet := &bullets[i]
		if bullet.Flight > 0 { // a shell flies over walls
			continue
		}
		way := rules.Vector{X: int64(bullet.Stride.X) * ticks, Y: int64(bullet.Stride.Y) * ticks}
		end := f.deck.Nearest(bullet.Position.Vector().Plus(way))
		// One that is in a wall already is in the last tick of its life, and was noted a frame ago.
		if f.sight.Hides(bullet.Position, end) && !f.sight.Hides(bullet.Position, bullet.Position) {
			r.noted++
			at := f.sight.Farthest(bullet.Position, way, f.deck, 1+f.rules.TankRadius/20)
			r.list = append(r.list, ricochet{at: at, army: bullet.Army, born: f.now, seed: r.noted})
		}
	}
}
