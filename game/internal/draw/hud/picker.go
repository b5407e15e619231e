package hud

import (
	"fmt"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

// PickerColumns is how many of the picker's choices stand in a row.
const PickerColumns = 3

// The picker shows one page of choices at a time: the one that has the mark.
const (
	pickerRows     = 3
	choicesPerPage = PickerColumns * pickerRows
)

// The heights of the picker's title and of its keys, in points.
const pickerHead, pickerFoot = 40, 34

// ChoiceKey returns the key that a click on one of the picker's choices presses.
func ChoiceKey(index int) string { return fmt.Sprint("choice-", index) }

// drawPicker covers the window with the battles to choose from.
func drawPicker(c kit.Canvas, window flat.Rect, picker *session.Picker) {
	c.Fill(window, kit.Glass)
	c.BlockClicks(window)
	grid := pickerGrid(window)
	c.Write("Choose a battle", grid.Centre().X, grid.Y-pickerHead/2, kit.Bold(20, kit.Bright).Centred())

	first := picker.Marked / choicesPerPage * choicesPerPage
	end := min(first+choicesPerPage, len(picker.Choices))
	for index := first; index < end; index++ {
		card := choiceCard(grid, index)
		c.Card(card, kit.Accent)
		if index == picker.Marked {
			c.Highlight(card, kit.Accent)
		}
		drawChoice(c, card, picker.Choices[index])
		c.Clickable(card, ChoiceKey(index))
	}

	hints := []kit.Hint{hint("Arrows", "move"), hint("Enter", "choose"), hint("Esc", "close")}
	if len(picker.Choices) > choicesPerPage {
		shown := fmt.Sprintf("more: these are %d–%d of %d", first+1, end, len(picker.Choices))
		hints = append(hints, hint("Wheel", shown))
	}
	c.Hints(hints, grid.Centre().X, grid.Bottom()+pickerFoot/2)
}

// pickerGrid returns the room for a page of cards, between the title and the keys.
func pickerGrid(window flat.Rect) flat.Rect {
	const widest, tallest = 1080, 660
	room := flat.R(margin, pickerHead, window.W-2*margin, window.H-pickerHead-pickerFoot)
	return flat.Around(room.Centre(), min(room.W, widest), min(room.H, tallest))
}

// choiceCard returns where a choice stands on its page.
func choiceCard(grid flat.Rect, index int) flat.Rect {
	const gap = 10
	width, height := grid.W/PickerColumns, grid.H/pickerRows
	column := float64(index % PickerColumns)
	row := float64(index % choicesPerPage / PickerColumns)
	return flat.R(grid.X+column*width, grid.Y+row*height, width, height).Inset(gap / 2)
}

// drawChoice draws a battle's picture over its name, its size and its line.
func drawChoice(c kit.Canvas, card flat.Rect, choice session.Choice) {
	const padding, captionHeight = 8, 38
	inside := card.Inset(padding)
	picture := flat.R(inside.X, inside.Y, inside.W, inside.H-captionHeight)
	c.Fill(picture, kit.Glass)

	size, line := "", "Can't be loaded; choose it to see why"
	if choice.Config != nil {
		drawThumbnail(c, picture, choice.Config.Setup)
		line = describeBattle(choice.Config)
		if tanks := choice.Config.Setup.Tanks(); tanks > 0 { // commanders start with none
			size = words.Several(tanks, "tank")
		}
	}
	name, detail := kit.Bold(14, kit.Bright), kit.Medium(12, kit.Plain)
	nameY, lineY := picture.Bottom()+14, picture.Bottom()+32
	nameRoom := inside.W - c.Width(size, detail) - padding
	c.Write(c.Fit(choice.Name, name, nameRoom), inside.X, nameY, name)
	c.Write(size, inside.Right(), nameY, detail.Right())
	c.Write(c.Fit(line, detail, inside.W), inside.X, lineY, detail)
}

// describeBattle says in a line what sets a battle apart. It is made from the config, so a new preset needs no text.
func describeBattle(loaded *config.Config) string {
	r := &loaded.Setup.Rules
	var traits []string
	switch {
	case r.Commander != nil && len(r.Commander.Points) > 0:
		traits = append(traits, "You command", words.Several(len(r.Commander.Points), "point"))
	case r.Commander != nil:
		traits = append(traits, "You command an army")
	case r.Advancing == [2]bool{true, true}:
		traits = append(traits, "Armies advance")
	case r.Advancing == [2]bool{}:
		traits = append(traits, "Armies stand")
	default:
		traits = append(traits, "One army advances")
	}
	if len(r.Walls) > 0 {
		traits = append(traits, words.Several(len(r.Walls), "wall"))
	}
	if r.HasAbilities {
		traits = append(traits, "abilities")
	}
	if loaded.Engine.Radar == battle.Exhaustive {
		traits = append(traits, "exhaustive radar")
	}
	return strings.Join(traits, " · ")
}
