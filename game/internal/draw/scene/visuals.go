package scene

import (
	"iter"
	"math"
	"slices"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
)

// These bound what a layer of visuals costs in the largest battle. The oldest give way.
const (
	mostVisuals = 250
	mostScreens = 4 // that they cover, taken together
)

// visuals draws what effects show of themselves: in a circle, in a cone, along a chain or on one tank.
type visuals struct {
	glow, flare, fire, smoke, flame, shard, cross *sprite.Sprite
	bubble, reticle, alarm                        *sprite.Sprite

	level   level    // of the visuals that this layer draws
	playing []visual // oldest first
	noted   int64    // counts the flashes, to give each a seed
}

// visual is a flash that is still being shown.
type visual struct {
	battle.Flash
	born     float64 // on the scene's clock
	seed     int64
	crowding float64
}

func newVisuals(atlas *sprite.Atlas, level level) *visuals {
	return &visuals{
		level: level,
		glow:  atlas.Sprite("glow"), flare: atlas.Sprite("flare"), fire: atlas.Sprite("fire"),
		smoke: atlas.Sprite("smoke"), flame: atlas.Sprite("flame"), shard: atlas.Sprite("shard"),
		cross: atlas.Sprite("cross"), bubble: atlas.Sprite("bubble"), reticle: atlas.Sprite("reticle"),
		alarm: atlas.Sprite("alarm"),
	}
}

func (v *visuals) draw(f *frame) {
	for _, flash := range f.Flashes {
		if style, seen := styles[flash.Visual]; seen && style.level == v.level { // it may be only heard
			v.noted++
			v.playing = append(v.playing, visual{flash, f.now, v.noted, v.crowding(flash)})
		}
	}
	v.playing = slices.DeleteFunc(v.playing, func(p visual) bool { return f.now-p.born >= styles[p.Visual].seconds })
	v.playing = slices.Delete(v.playing, 0, max(0, len(v.playing)-mostVisuals))

	room := mostScreens * f.screen.W * f.screen.H
	for _, playing := range slices.Backward(v.playing) {
		s := newShow(f, playing)
		if playing.Jump {
			s.beam(f.Lens.Project(playing.At), styles[playing.Visual])
		}
		covered := flat.Around(s.Centre, 2*s.reach, 2*s.reach).Clip(f.screen)
		if covered.Empty() {
			continue
		}
		styles[playing.Visual].draw(v, s)
		room -= covered.W * covered.H
		if room < 0 {
			return
		}
	}
}

// crowding is 1 for a flash that stands alone, and grows with those like it that it overlaps.
// It thins the flash out, or a rank of novas would be one glare.
func (v *visuals) crowding(flash battle.Flash) float64 {
	alike := 1.0
	for _, other := range v.playing[max(0, len(v.playing)-mostVisuals):] {
		if other.Visual == flash.Visual && flash.At.To(other.At).Square() < flash.Range*flash.Range {
			alike++
		}
	}
	return math.Sqrt(alike)
}

// show is a visual at one moment, in pixels.
type show struct {
	*frame
	sprite.Fan
	reach, grain float64 // how far it goes, and the size of one of its pieces
	spread, left float64 // as burst gives them
	seed         int64
	crowding     float64
	onTank       bool // and not over an area
	chained      bool // it is at the end of a jump
}

func newShow(f *frame, v visual) *show {
	if v.Jump { // it plays on the tank that the jump ends at
		v.At, v.Range = v.To, 0
	}
	s := &show{frame: f, seed: v.seed, crowding: v.crowding, chained: v.Jump}
	s.Fan = sprite.Fan{Centre: f.Lens.Project(v.At), Middle: 7 * random(v.seed, 0), Arc: 2 * math.Pi}
	if v.Arc > 0 {
		s.Middle = onScreen(v.Facing).Angle()
		s.Arc = float64(v.Arc) * math.Pi / 180
	}
	s.onTank = v.Range == 0
	s.grain = f.size(2)
	s.reach = max(float64(v.Range)*f.Lens.Scale, 1.7*s.grain)
	s.spread, s.left = burst(f.now-v.born, styles[v.Visual].seconds)
	return s
}

// wave draws a front that has come a share of the reach, with a trail that is a share of that way long.
// In a cone it fades toward both edges.
func (s *show) wave(come, trail float64, tint sprite.Tint) {
	front := come * s.reach
	s.Wave(s.Fan, front, trail*front, tint.Fade(1/s.crowding), func(along float64) float64 {
		if s.Arc >= 2*math.Pi {
			return 1
		}
		return flat.Progress(0.5, 0.35, math.Abs(along-0.5))
	})
}

// piece is one of the flames, shards or sparks of a show.
type piece struct {
	way  flat.Vec
	luck float64 // from 0 to 1
}

// pieces yields pieces spread evenly over the fan, about so many grains apart at its rim.
func (s *show) pieces(apart float64) iter.Seq[piece] {
	const most = 48
	count := min(2+int(s.Arc*s.reach/(apart*s.grain*s.crowding)), most)
	if s.radius < dotRadius {
		count = 0
	}
	return func(yield func(piece) bool) {
		for i := range count {
			way := s.Way((float64(i) + random(s.seed, 2*i+1)) / float64(count))
			if !yield(piece{way, random(s.seed, 2*i+2)}) {
				return
			}
		}
	}
}

// out returns the pixel that lies a share of the reach along a piece's way.
func (s *show) out(p piece, share float64) flat.Vec {
	return s.Centre.Plus(p.way.Times(share * s.reach))
}
