package kit

import (
	"testing"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

func newCanvas(t *testing.T) Canvas {
	t.Helper()
	atlas, err := sprite.Load()
	if err != nil {
		t.Fatal(err)
	}
	c, err := NewCanvas(atlas)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAClickGoesToWhatWasDrawnLastAtAnyScale(t *testing.T) {
	c := newCanvas(t)
	c.Panel(flat.R(0, 0, 100, 100), Accent)
	c.Scaled(2).Clickable(flat.R(10, 10, 10, 10), "space")
	c.Card(flat.R(100, 0, 100, 100), Accent)
	for _, want := range []struct {
		pixel   flat.Vec
		key     string
		onPanel bool
	}{
		{flat.V(30, 30), "space", true},
		{flat.V(15, 15), "", true},
		{flat.V(150, 50), "", false},
	} {
		if key, onPanel := c.At(want.pixel); key != want.key || onPanel != want.onPanel {
			t.Errorf("got %q and %v, want %+v", key, onPanel, want)
		}
	}
	c.Begin(flat.Vec{}, 0)
	if _, onPanel := c.At(flat.V(30, 30)); onPanel {
		t.Error("a button outlives its frame")
	}
}
