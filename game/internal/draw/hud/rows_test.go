package hud

import (
	"slices"
	"strings"
	"testing"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/sprite"
)

func TestNotesGiveWayBeforeFacts(t *testing.T) {
	atlas, err := sprite.Load()
	if err != nil {
		t.Fatal(err)
	}
	c, err := kit.NewCanvas(atlas)
	if err != nil {
		t.Fatal(err)
	}
	facts := slices.Repeat([]fact{{name: "Gun", value: "ready", note: strings.Repeat("word ", 40)}}, 4)
	for height, want := range map[float64]struct{ rows, facts int }{
		1000:                        {4 + 4*5, 4},
		4*factHeight + 4*noteHeight: {4 + 4, 4},
		4 * factHeight:              {4, 4},
		3 * factHeight:              {3, 2},
	} {
		rows := fitRows(c, facts, 100, height)
		shown := len(slices.DeleteFunc(slices.Clone(rows), func(f fact) bool { return f.name != "Gun" }))
		if len(rows) != want.rows || shown != want.facts || heightOf(rows) > height {
			t.Errorf("a height of %v holds %d rows with %d facts, want %+v", height, len(rows), shown, want)
		}
	}
}
