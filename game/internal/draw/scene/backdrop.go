package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

const gridColour = 0x3f9cff

// backdrop is the sky, the deck and its walls. It is painted again only when the camera moves.
type backdrop struct {
	nebula, glow, flare *sprite.Sprite
	deck                rules.Box
	margin              int32            // from the tanks to the edge of the deck
	terms               *rules.Commander // or nil
	grounds             [2]rules.Box     // by army
	cell                float64          // the finest grid, in the rules' lengths
	walls               walls
	cache               sprite.Cache[backdropKey]
}

// backdropKey is all that the backdrop depends on.
type backdropKey struct {
	lens camera.Lens
	deck rules.Box
}

func newBackdrop(atlas *sprite.Atlas, setup *battle.Setup) backdrop {
	bounds := Extent(setup)
	span := bounds.Min.To(bounds.Max)
	margin := int32(3*setup.Rules.TankRadius + max(span.X, span.Y)/50)
	if setup.Rules.Commander != nil { // nobody leaves the arena
		margin = int32(2 * setup.Rules.TankRadius)
	}
	return backdrop{
		nebula: atlas.Sprite("nebula"), glow: atlas.Sprite("glow"), flare: atlas.Sprite("flare"),
		deck: bounds.Grown(margin), margin: margin, terms: setup.Rules.Commander,
		grounds: [2]rules.Box{ground(setup, rules.Red), ground(setup, rules.Green)},
		cell:    3 * float64(setup.Rules.TankRadius),
		walls:   newWalls(atlas),
	}
}

func (b *backdrop) draw(screen *ebiten.Image, f *frame) {
	picture := b.cache.Picture(screen.Bounds().Size(), backdropKey{f.Lens, b.deck}, func(onto *ebiten.Image) {
		deck := f.Lens.Frame(b.deck).Snap()
		b.sky(f)
		b.floor(f, deck)
		b.grid(f, deck)
		if b.terms != nil {
			zones(f, b.terms)
		}
		b.walls.draw(f)
		rim(f, deck.Clip(f.screen.Inset(-200*f.Density)))
		f.Flush(onto)
	})
	screen.DrawImage(picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

// sky is the nebula and the stars, the brighter of which drift faster as the camera pans.
func (b *backdrop) sky(f *frame) {
	covering := max(f.screen.W/b.nebula.Bounds.W, f.screen.H/b.nebula.Bounds.H)
	f.Put(b.nebula, f.screen.Centre(), 1.02*covering, sprite.Plain())
	wrap := func(v, size float64) float64 { return v - size*math.Floor(v/size) }
	for star := range int64(900) {
		brightness := math.Pow(random(star, 0), 5)
		drift := f.Lens.Origin.Times(0.02 + 0.06*brightness)
		at := flat.V(
			wrap(random(star, 1)*f.screen.W+drift.X, f.screen.W),
			wrap(random(star, 2)*f.screen.H+drift.Y, f.screen.H),
		)
		colour := sprite.RGB(0x9cc0ff).Toward(sprite.RGB(0xffe6cf), random(star, 3))
		f.Put(b.glow, at, (1.3+1.5*brightness)*f.Density, colour.Light(0.4+brightness))
		if brightness > 0.88 {
			f.Put(b.flare, at, 11*f.Density, colour.Light(0.7))
		}
	}
}

// floor is smoked glass, lit from below where each army starts.
func (b *backdrop) floor(f *frame, deck flat.Rect) {
	// Where the armies mingle their lights would add up to grey, and the tanks need a darker ground.
	apart := 1 - shareWithin(b.grounds[rules.Red], b.grounds[rules.Green])
	f.Fill(deck.Clip(f.screen), sprite.RGB(0x03060f).Fade(0.86).Toward(sprite.RGB(0x0a1428).Fade(0.62), apart))
	for army, box := range b.grounds {
		zone := f.Lens.Frame(box).Inset(-4 * f.radius)
		tint := Colour(rules.Army(army)).Light(0.11 * apart)
		f.Stretch(b.glow, zone.Centre(), flat.V(1, 0), zone.W*0.95, zone.H*0.75, tint)
	}
}

// grid draws three sizes of cell, each five times the last. A size fades in as its cells grow.
func (b *backdrop) grid(f *frame, deck flat.Rect) {
	const smallestCell = 9
	pitch := b.cell * f.Lens.Scale
	for pitch < smallestCell*f.Density {
		pitch *= 5
	}
	seen := deck.Clip(f.screen)
	line := max(1, math.Round(f.Density))
	for range 3 {
		strength := 0.15 * flat.Progress(smallestCell/3, 4*smallestCell, pitch/f.Density)
		gridLines(f, seen, pitch, line, sprite.RGB(gridColour).Light(strength))
		if pitch > 60*f.Density {
			gridLines(f, seen, pitch, 5*line, sprite.RGB(gridColour).Light(0.03))
		}
		pitch *= 5
	}
}

// gridLines draws lines a pitch apart, both ways, through the field's origin.
func gridLines(f *frame, in flat.Rect, pitch, width float64, tint sprite.Tint) {
	first := func(origin, edge float64) float64 { return origin + pitch*math.Ceil((edge-origin)/pitch) }
	for x := first(f.Lens.Origin.X, in.X); x < in.Right(); x += pitch {
		f.Fill(flat.R(x-width/2, in.Y, width, in.H).Snap(), tint)
	}
	for y := first(f.Lens.Origin.Y, in.Y); y < in.Bottom(); y += pitch {
		f.Fill(flat.R(in.X, y-width/2, in.W, width).Snap(), tint)
	}
}

// rim is the deck's glowing edge.
func rim(f *frame, deck flat.Rect) {
	if deck.Empty() {
		return
	}
	colour := sprite.RGB(gridColour)
	line := max(1, math.Round(f.Density))
	const halo = 20
	for i := 1.0; i < halo; i++ {
		near := 1 - i/halo
		strength := 0.17 * near * near * near
		f.Outline(deck.Inset(-i*line), line, colour.Light(strength))
		f.Outline(deck.Inset(i*line), line, colour.Light(strength/2))
	}
	f.Outline(deck, line, colour.Light(0.7))
	f.Brackets(deck.Inset(-line), min(26*line, deck.W/3, deck.H/3), 3*line, sprite.RGB(0xa8dcff))
}
