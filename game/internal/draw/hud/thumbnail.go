package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// mostDots is the most tanks that a thumbnail draws one by one. More would run together anyway, so a larger battle
// gets a block for each field, and a million tanks cost no more than their stripes.
const mostDots = 2000

// drawThumbnail pictures a battle from its setup alone: its ground, where the armies start, and their kinds.
func drawThumbnail(c kit.Canvas, picture flat.Rect, setup *battle.Setup) {
	const padding, kindsWidth = 6, 76
	room := picture.Inset(padding)
	if setup.Rules.Commander != nil {
		drawArena(c, room, setup)
		return
	}
	room.W -= kindsWidth + padding
	drawArmies(c, room, setup)
	drawKindsInPairs(c, flat.R(room.Right()+padding, room.Y, kindsWidth, room.H), setup)
}

// fitLens returns the lens that shows all of a battle's ground in the middle of a room.
func fitLens(setup *battle.Setup, room flat.Rect) camera.Lens {
	whole := camera.Lens{Scale: 1}.Frame(scene.Extent(setup)).Inset(-float64(setup.Rules.TankRadius))
	scale := min(room.W/whole.W, room.H/whole.H)
	return camera.Lens{Scale: scale, Origin: room.Centre().Minus(whole.Centre().Times(scale))}
}

// drawArena draws the commanders' zones, walls and capture points. There are no tanks yet.
func drawArena(c kit.Canvas, room flat.Rect, setup *battle.Setup) {
	batch, _ := c.Sprites()
	terms := setup.Rules.Commander
	lens := fitLens(setup, c.Pixels(room))
	for _, army := range rules.Armies {
		batch.Fill(lens.Frame(terms.Zone(army)).Snap(), scene.Colour(army).Fade(0.3))
	}
	scene.PlanWalls(batch, setup.Rules.Walls, lens, terms.Arena)
	for i := range terms.Points {
		drawPointOnMap(c, lens, terms, i, rules.Control{})
	}
	batch.Outline(lens.Frame(terms.Arena).Snap(), c.Hairline(), kit.Accent.Fade(0.7))
}

func drawArmies(c kit.Canvas, room flat.Rect, setup *battle.Setup) {
	batch, _ := c.Sprites() // unlike the canvas it doesn't round to whole pixels, which would make the ranks uneven
	lens := fitLens(setup, c.Pixels(room))
	radius := float64(setup.Rules.TankRadius) * lens.Scale
	dot := max(1, 2*radius) // anything smaller may miss every pixel
	scene.PlanWalls(batch, setup.Rules.Walls, lens, scene.Extent(setup))
	asDots := setup.Tanks() <= mostDots
	for _, army := range rules.Armies {
		colour := scene.Colour(army)
		for _, field := range setup.Armies[army].Fields {
			if !asDots {
				batch.Fill(lens.Frame(field.Bounds()).Inset(-radius), colour.Fade(0.8))
				continue
			}
			for k := range field.Tanks {
				batch.Fill(flat.Around(lens.Project(field.Place(k)), dot, dot), colour)
			}
		}
	}
}

// drawKindsInPairs draws as many of the battle's kinds as fit in a room, two to a row.
func drawKindsInPairs(c kit.Canvas, room flat.Rect, setup *battle.Setup) {
	const rowHeight, size = 26, 10
	kinds := newLegend(setup).kinds
	rows := min((len(kinds)+1)/2, int(room.H/rowHeight))
	top := room.Centre().Y - float64(rows)*rowHeight/2
	for i, used := range kinds[:min(len(kinds), 2*rows)] {
		column, row := float64(i%2), float64(i/2)
		at := flat.V(room.X+(column+0.5)*room.W/2, top+(row+0.5)*rowHeight)
		drawPortrait(c, used.army, &setup.Rules.Kinds[used.kind], at, size)
	}
}
