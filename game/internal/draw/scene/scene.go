// Package scene draws the battle. It only looks: nothing here has a say in the result.
//
// Each frame, the window asks Scene.Wants which part of the field to list, has the build fill a battle.View with it,
// and hands that to Scene.Draw in a Shot. The scene copies its backdrop, and then each layer (wrecks, tanks, bullets
// and so on) adds sprites to one batch. A large battle seen from afar has too many tanks for that, and is drawn as a
// mosaic of pictures instead. Start with scene.go.
package scene

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/game/internal/view/shells"
	"metalrain/game/internal/view/sight"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Shot is what one frame shows.
type Shot struct {
	View     *battle.View
	Tick     rules.Tick
	Jumps    int             // goes up whenever the battle has got to its tick by a seek
	Impacts  []battle.Impact // since the last shot
	Flashes  []battle.Flash  // likewise
	Landed   []shells.Shell  // likewise
	Deployed [2]bool         // by army; the others are holograms
	Over     bool
	Points   []rules.Control // who holds each capture point
	Arrivals []battle.Arrival
	LastID   rules.ID           // of the newest tank
	Ranges   map[rules.ID]int64 // where they differ from the kind's, in a commanders' match
	Plain    bool               // no effects, for measuring; leave Impacts and Flashes out too
	// Behind is the share of the last tick that is still to be shown, which keeps slow motion smooth.
	Behind float64
	// Elapsed is how much older turrets and explosions have grown since the last shot.
	Elapsed           time.Duration
	Took              time.Duration // real time, which goes on in a pause
	Lens              camera.Lens
	Guides            guides.Guides
	Inspected, Target *battle.Tank // nil unless there is one
	InspectedRange    int64        // with its buffs
	Density           float64      // pixels for a line that should look one wide
}

// frame is a shot being drawn.
type frame struct {
	Shot
	*sprite.Batch
	rules     *rules.Rules
	sight     sight.Sight
	looks     looks
	motions   motions
	deck      rules.Box
	realNow   float64 // seconds, which go on in a pause
	screen    flat.Rect
	radius    float64    // a tank's, in pixels
	now, step float64    // seconds on the scene's clock, and since the last frame
	standing  [2]float64 // seconds since each army was deployed
	jumped    bool       // whether a seek lies between the last shot and this one
	lastID    rules.ID   // the LastID of the shot before this one
}

// size returns the pixels for a tank's radius, or least when that would be too small to see.
func (f *frame) size(least float64) float64 { return max(f.radius, least*f.Density) }

// layer adds one sort of thing to the frame's batch.
type layer interface{ draw(*frame) }

// Scene draws one battle, from its opening screen to its end.
type Scene struct {
	atlas      *sprite.Atlas
	frame      frame
	tankRadius float64
	backdrop   backdrop
	mosaic     mosaic
	layers     []layer // from the ground up
}

// New returns a scene with nothing burnt yet.
func New(atlas *sprite.Atlas, setup *battle.Setup) *Scene {
	behind := newBackdrop(atlas, setup)
	return &Scene{
		atlas: atlas,
		frame: frame{
			Batch: sprite.NewBatch(atlas),
			rules: &setup.Rules,
			sight: sight.New(&setup.Rules),
			looks: newLooks(atlas, setup),
		},
		tankRadius: float64(setup.Rules.TankRadius),
		backdrop:   behind,
		mosaic:     newMosaic(setup, behind.deck),
		layers:     newLayers(atlas),
	}
}

func newLayers(atlas *sprite.Atlas) []layer {
	glow := atlas.Sprite("glow")
	return []layer{
		newCapturePoints(atlas),
		newWrecks(atlas),
		arrivals{glow},
		newVisuals(atlas, underTanks),
		landings{atlas.Sprite("disc")},
		groundGuides{glow},
		newTanks(atlas),
		newDots(atlas),
		newAuras(atlas),
		newBullets(atlas),
		newVisuals(atlas, overTanks),
		newBursts(atlas),
		newBlasts(atlas),
		newRicochets(atlas),
		healthBars{},
		airGuides{glow},
	}
}

// Deck returns the plane on which the battle is fought.
func (s *Scene) Deck() rules.Box { return s.backdrop.deck }

// Cover widens the deck to lie under all the ground that tanks have reached, and reports whether it had to.
func (s *Scene) Cover(ground rules.Box) (widened bool) {
	old := s.backdrop.deck
	if old.Union(ground.Grown(int32(s.tankRadius))) == old {
		return false
	}
	s.backdrop.deck = old.Union(ground.Grown(s.backdrop.margin))
	s.mosaic.stretch(old, s.backdrop.deck)
	return true
}

// Wants returns the area that the next shot's view should list: what the lens sees, with room
// around it for the blasts and tracers that reach in, or else one tile of the mosaic.
func (s *Scene) Wants(lens camera.Lens, screen flat.Rect, tick rules.Tick, deployed [2]bool) rules.Box {
	radius := s.tankRadius * lens.Scale
	if radius < mosaicRadius*max(1, screen.H/900) { // a larger screen holds more tanks
		if t := s.mosaic.next(lens.Area(screen), tileKey{tick, deployed, lens.Scale}); t != nil {
			return t.area
		}
	}
	area := lens.Area(screen.Inset(-max(6*radius, screen.H/32)))
	if s.backdrop.terms != nil { // a commander's orders reach tanks out of sight, and there are few
		return area.Union(s.Deck())
	}
	return area
}

// Standing returns how much of the field shows the armies as they are deployed, from 0 to 1.
func (s *Scene) Standing() float64 { return s.mosaic.standing(&s.frame) }

// Draw covers the screen with the shot: a copy of the backdrop, the mosaic's tiles, then one batch.
func (s *Scene) Draw(screen *ebiten.Image, shot Shot) {
	f := &s.frame
	size := screen.Bounds().Size()
	s.begin(shot, flat.R(0, 0, float64(size.X), float64(size.Y)))
	s.backdrop.draw(screen, f)
	s.prepare()
	spotlight(f)
	s.mosaic.draw(screen, f)
	f.Flush(screen)
}

// begin sets the frame up for a shot, and moves the scene's clocks on.
func (s *Scene) begin(shot Shot, screen flat.Rect) {
	f := &s.frame
	f.jumped = shot.Jumps != f.Jumps
	if f.jumped { // the wrecks, blasts and headings belong to another time
		s.layers = newLayers(s.atlas)
		f.motions = motions{}
	}
	f.lastID = cmp.Or(f.LastID, shot.LastID)
	f.Shot = shot
	f.screen = screen
	f.radius = s.tankRadius * shot.Lens.Scale
	f.step = shot.Elapsed.Seconds()
	if s.backdrop.terms != nil { // a commander must tell kinds apart from afar, so they are larger than life
		larger := 0.3
		if len(f.rules.Walls) > 0 { // or one that stands against a wall would seem to stand on it
			larger = 0.15
		}
		f.radius *= 1 + larger*flat.Progress(20, 8, f.radius/shot.Density)
	}
	f.now += f.step
	f.realNow += f.Took.Seconds()
	f.deck = s.Deck()
	for army, deployed := range f.Deployed {
		if deployed {
			f.standing[army] += f.Took.Seconds()
		}
	}
}

// prepare does the work that grows with the battle: it paints one tile of the mosaic, or else fills the batch.
// It makes no call to Ebitengine, so tests and benchmarks can run it without a window.
func (s *Scene) prepare() {
	if s.mosaic.prepare(&s.frame) {
		return
	}
	s.frame.motions.follow(&s.frame)
	for _, l := range s.layers {
		l.draw(&s.frame)
	}
}

// random returns the nth number from 0 to 1 that belongs to a seed. It is the same in every frame,
// so an effect needs no memory beyond its start.
func random(seed int64, n int) float64 { return float64(rules.Hash(seed, int64(n))>>11) / (1 << 53) }
