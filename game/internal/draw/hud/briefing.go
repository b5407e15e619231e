package hud

import (
	"fmt"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/rules"
)

// drawBriefing is the head of a commander's opening screen: the title, and the choice of opponent.
func drawBriefing(c kit.Canvas, strip flat.Rect, chosen opponent.Strength) {
	c.Panel(strip, kit.Accent)
	c.Picture("title", flat.V(strip.X+128, strip.Y+23), 22, sprite.Plain())
	c.Write("C O M M A N D E R", strip.X+128, strip.Y+46, kit.Bold(10, kit.Amber).Centred())
	drawOpponents(c, flat.V(strip.Right()-14-opponentsWidth/2, strip.Centre().Y), chosen)
}

const opponentsWidth = 324

// drawOpponents draws a button for each of the computer's strengths, in a row about a centre.
func drawOpponents(c kit.Canvas, centre flat.Vec, chosen opponent.Strength) {
	const width, gap = 70, 4
	row := flat.Around(centre, opponentsWidth, 30)
	afterKey := c.Key("D", row.X, centre.Y, kit.HintKeyHeight, kit.Plain)
	c.Write("opponent", afterKey+6, centre.Y, kit.HintStyle())
	x := row.Right() - float64(len(opponent.Strengths))*(width+gap) + gap
	for _, strength := range opponent.Strengths {
		button := flat.R(x, row.Y, width, row.H)
		style := kit.Medium(13, kit.Plain)
		c.Fill(button, kit.Groove.Fade(0.8))
		if strength == chosen {
			c.Highlight(button, kit.Accent)
			style = kit.Bold(13, kit.Bright)
		}
		name := string(strength)
		c.Clickable(button, name)
		c.Write(strings.ToUpper(name[:1])+name[1:], button.Centre().X, centre.Y, style.Centred())
		x += width + gap
	}
}

// instruction is a step of the briefing.
type instruction struct{ name, how string }

// instructions returns what a commander must know of a match's terms.
func instructions(terms *rules.Commander) (aim string, steps []instruction) {
	reinforce := fmt.Sprintf("You have %s energy for the whole match.", words.Count(terms.Energy))
	if terms.Waves > 0 {
		reinforce = words.Count(terms.WaveEnergy) + " more energy comes every " + words.Seconds(terms.WaveTicks) + "."
	}
	if terms.ArrivalTicks > 0 {
		reinforce += " New tanks take " + words.Seconds(terms.ArrivalTicks) + " to land."
	}
	steps = []instruction{
		{"Buy", "Pick a tank below, then click or drag in the red zone."},
		{"Lead", "Drag to select. Right-click moves or attacks, and G is attack-move."},
		{"Reinforce", reinforce},
	}
	if len(terms.Points) == 0 {
		return "Destroy every green tank", steps
	}
	capture := "Stand alone on a point for " + words.Seconds(terms.CaptureTicks) + ". It pays you while you hold it."
	hold := "If time runs out, whoever has held more points for longer wins."
	if terms.VictoryTicks > 0 {
		hold = "Hold more points than green for " + words.Clock(terms.VictoryTicks) + " in all, and you win."
	}
	steps = append(steps, instruction{"Capture", capture}, instruction{"Hold", hold})
	steps = append(steps, instruction{"Survive", "A side that has neither a tank nor a point loses at once."})
	return "Hold more points than green", steps
}

// drawInstructions tells a commander what to do. It lets clicks through, since a deep zone can lie under it.
func drawInstructions(c kit.Canvas, stage flat.Rect, terms *rules.Commander) {
	const stepHeight = 46
	aim, steps := instructions(terms)
	card := flat.Around(stage.Centre(), 480, 70+stepHeight*float64(len(steps)))
	c.Fill(card, kit.Glass.Fade(0.6)) // or walls would show through the text
	c.Card(card, kit.Accent)
	c.Write(aim, card.Centre().X, card.Y+32, kit.Bold(19, kit.Bright).Centred())
	for i, step := range steps {
		y := card.Y + 80 + stepHeight*float64(i)
		c.Round(flat.Around(flat.V(card.X+38, y), 28, 28), 14, kit.Accent.Fade(0.2))
		c.Write(words.Count(i+1), card.X+38, y, kit.Bold(15, kit.Accent).Centred())
		c.Write(step.name, card.X+64, y-9, kit.Bold(14, kit.Bright))
		c.Write(step.how, card.X+64, y+9, kit.Medium(12, kit.Plain))
	}
}
