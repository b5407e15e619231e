package hud

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/overview"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Minimap is what At calls the minimap, in place of a button's key.
const Minimap = "minimap"

// The most points that the minimap's field takes, and those from there to the edge of its card.
const minimapWidth, minimapHeight, minimapPadding = 190, 130, 6

// PointOnMinimap returns the point of the field that the minimap last showed at a pixel, or the nearest one to it.
func (h *HUD) PointOnMinimap(pixel flat.Vec) rules.Point { return h.minimap.pointAt(pixel) }

// minimap shows the whole field, with the armies and the part that is in sight.
type minimap struct {
	field rules.Box
	lens  camera.Lens // from the field to the window's pixels
}

// newMinimap fits a field into the bottom left corner of the stage.
func newMinimap(field rules.Box, l *layout) minimap {
	whole := camera.Lens{Scale: 1}.Frame(field)
	scale := l.scale * min(minimapWidth/whole.W, minimapHeight/whole.H)
	corner := flat.V((margin+minimapPadding)*l.scale, l.stage.Bottom()-minimapPadding*l.scale)
	origin := corner.Minus(flat.V(whole.X, whole.Bottom()).Times(scale))
	return minimap{field: field, lens: camera.Lens{Scale: scale, Origin: origin}}
}

func (m minimap) pointAt(pixel flat.Vec) rules.Point {
	return m.field.Nearest(m.lens.Unproject(pixel).Vector())
}

// planKey is all that the picture of the minimap's walls depends on.
type planKey struct {
	setup   *battle.Setup
	minimap minimap
}

// drawGround draws the card and the walls. Those may be thousands, so their picture is kept from frame to frame.
func (m minimap) drawGround(c kit.Canvas, screen *ebiten.Image, plan *sprite.Cache[planKey], setup *battle.Setup) {
	field := m.lens.Frame(m.field)
	card := field.Times(1 / c.Scale).Inset(-minimapPadding)
	c.Fill(card, kit.Glass)
	c.Card(card, kit.Accent)
	c.Clickable(card, Minimap)
	if len(setup.Rules.Walls) == 0 {
		return
	}
	c.Flush(screen)
	pixels := field.Snap()
	size := image.Pt(int(pixels.W)+1, int(pixels.H)+1)
	picture := plan.Picture(size, planKey{setup, m}, func(onto *ebiten.Image) {
		batch, _ := c.Sprites()
		lens := camera.Lens{Scale: m.lens.Scale, Origin: m.lens.Origin.Minus(flat.V(pixels.X, pixels.Y))}
		scene.PlanWalls(batch, setup.Rules.Walls, lens, m.field)
		batch.Flush(onto)
	})
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(pixels.X, pixels.Y)
	screen.DrawImage(picture, &options)
}

// draw adds the capture points, the armies once they have been counted, and the area that is in sight.
func (m minimap) draw(c kit.Canvas, status *session.Status, sight rules.Box) {
	field := m.lens.Frame(m.field)
	for i, control := range status.Points() {
		drawPointOnMap(c, m.lens, status.Config.Setup.Rules.Commander, i, control)
	}
	if status.Overview != nil {
		m.drawArmies(c, status.Overview)
	}
	if seen := m.lens.Frame(sight).Clip(field); !seen.Empty() {
		const least = 4 // points, so that the closest view of the largest field can still be found
		seen = seen.Times(1 / c.Scale)
		seen = flat.Around(seen.Centre(), max(seen.W, least), max(seen.H, least))
		c.Fill(seen, kit.Bright.Light(0.08))
		c.Outline(seen, kit.Bright)
	}
}

// drawArmies gives each patch the colours of its armies, and makes it brighter the more tanks it holds.
func (m minimap) drawArmies(c kit.Canvas, armies *overview.Overview) {
	batch, _ := c.Sprites()
	field := m.lens.Frame(m.field)
	for _, patch := range armies.Patches {
		green := float64(patch.Tanks[rules.Green])
		both := float64(patch.Tanks[rules.Red]) + green
		colour := scene.Colour(rules.Red).Toward(scene.Colour(rules.Green), green/both)
		opacity := 0.4 + 0.3*both/float64(armies.Most) // never full, or the frame of what is seen would be lost
		batch.Fill(m.lens.Frame(patch.Area).Clip(field).Snap(), colour.Fade(opacity))
	}
}
