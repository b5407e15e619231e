package hud

import (
	"testing"

	"metalrain/game/internal/view/flat"
)

func TestADozenKindsFitTheLegendInTheNarrowestField(t *testing.T) {
	narrowest := newLayout(flat.R(0, 0, 640, 400), 1, contents{hasSidebar: true}).field.W - 2*margin
	for kinds, want := range map[int][2]int{3: {1, 3}, 7: {2, 4}, 12: {2, 6}, 200: {2, 6}} {
		if rows, columns := legendGrid(kinds, narrowest); [2]int{rows, columns} != want {
			t.Errorf("%d kinds get %d rows of %d, want %v", kinds, rows, columns, want)
		}
	}
}
