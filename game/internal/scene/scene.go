// Package scene draws the battle. It only looks: nothing here has a say in the result.
package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/camera"
	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// Shot is what one frame shows.
type Shot struct {
	View     *battle.View
	Impacts  []battle.Impact // since the last shot
	Deployed [2]bool         // by army; the others are holograms
	Over     bool
	// Behind is the share of the last tick that is still to be shown, which keeps slow motion smooth.
	Behind float64
	// Elapsed is how much older turrets and explosions have grown since the last shot.
	Elapsed time.Duration
	Took    time.Duration // real time, which goes on in a pause
	Lens    camera.Lens
	Density float64 // pixels for a line that should look one wide
}

// frame is a shot being drawn.
type frame struct {
	Shot
	*sprite.Batch
	looks     looks
	screen    flat.Rect
	radius    float64 // a tank's, in pixels
	now, step float64 // seconds on the scene's clock, and since the last frame
}

// size returns the pixels for a tank's radius, or least when that would be too small to see.
func (f *frame) size(least float64) float64 { return max(f.radius, least*f.Density) }

// layer adds one sort of thing to the frame's batch.
type layer interface{ draw(*frame) }

// Scene draws one battle, from its opening screen to its end.
type Scene struct {
	frame      frame
	tankRadius float64
	backdrop   backdrop
	layers     []layer // from the ground up
}

// New returns a scene with nothing burnt yet.
func New(atlas *sprite.Atlas, setup *battle.Setup) *Scene {
	return &Scene{
		frame:      frame{Batch: sprite.NewBatch(atlas), looks: newLooks(atlas, setup)},
		tankRadius: float64(setup.Rules.TankRadius),
		backdrop:   newBackdrop(atlas, setup),
		layers:     []layer{newWrecks(atlas), newTanks(atlas), newDots(atlas), newBullets(atlas), newBlasts(atlas), healthBars{}},
	}
}

// Deck returns the plane on which the battle is fought.
func (s *Scene) Deck() rules.Box { return s.backdrop.deck }

// Draw covers the screen with the shot: a copy of the backdrop, then one batch.
func (s *Scene) Draw(screen *ebiten.Image, shot Shot) {
	f, size := &s.frame, screen.Bounds().Size()
	f.Shot, f.screen = shot, flat.R(0, 0, float64(size.X), float64(size.Y))
	f.radius, f.step = s.tankRadius*shot.Lens.Scale, shot.Elapsed.Seconds()
	f.now += f.step

	s.backdrop.draw(screen, f)
	for _, l := range s.layers {
		l.draw(f)
	}
	f.Flush(screen)
}

// dice returns the nth number from 0 to 1 that belongs to a seed. It is the same in every frame,
// so an effect needs no memory beyond its start.
func dice(seed int64, n int) float64 { return float64(rules.Hash(seed, int64(n))>>11) / (1 << 53) }
