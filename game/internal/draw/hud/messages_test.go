package hud

import (
	"testing"

	"metalrain/game/internal/view/flat"
)

func TestAToastStepsAsideForAPointsTag(t *testing.T) {
	card := flat.R(350, 100, 300, 36)
	for _, c := range []struct {
		name       string
		field, tag flat.Rect
		want       flat.Rect
	}{
		{"clear of it", flat.R(0, 0, 1000, 600), flat.R(480, 200, 60, 18), card},
		{"to the nearer side", flat.R(0, 0, 1000, 600), flat.R(480, 110, 60, 18), flat.R(172, 100, 300, 36)},
		{"below, in a narrow field", flat.R(300, 0, 400, 600), flat.R(480, 110, 60, 18), flat.R(350, 136, 300, 36)},
	} {
		if got := stepAside(card, c.field, []flat.Rect{c.tag}); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
