package hud

import (
	"testing"

	"metalrain/game/internal/view/flat"
	"metalrain/internal/content/config"
)

func TestEveryPageOfChoicesFitsTheWindow(t *testing.T) {
	for _, window := range []flat.Rect{flat.R(0, 0, 700, 420), flat.R(0, 0, 1280, 720)} {
		for index := range 3 * choicesPerPage {
			card := choiceCard(pickerGrid(window), index)
			if card.X < 0 || card.Right() > window.W || card.Y < pickerHead || card.Bottom() > window.H-pickerFoot {
				t.Errorf("in %v, choice %d is at %v", window, index, card)
			}
		}
	}
}

func TestEachPresetHasItsLineAndFitsItsThumbnail(t *testing.T) {
	room := flat.R(40, 30, 200, 100)
	for name, want := range map[string]string{
		"arsenal":     "Armies advance · abilities",
		"heavy-17000": "Armies stand · exhaustive radar",
		"million":     "Armies stand",
	} {
		loaded, err := config.Load(config.Request{Preset: name})
		if err != nil {
			t.Fatal(err)
		}
		if got := describeBattle(loaded); got != want {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
		drawn := fitLens(loaded.Setup, room).Frame(loaded.Setup.Bounds())
		inside := room.Contains(flat.V(drawn.X, drawn.Y)) && room.Contains(flat.V(drawn.Right(), drawn.Bottom()))
		if fills := drawn.W > 0.9*room.W || drawn.H > 0.9*room.H; !inside || !fills {
			t.Errorf("%s is drawn at %v, in %v", name, drawn, room)
		}
	}
}
