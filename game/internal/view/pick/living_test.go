package pick_test

import (
	"maps"
	"testing"

	"metalrain/game/internal/view/pick"
	"metalrain/internal/sim/battle"
)

func TestASelectionCanForgetTheFallen(t *testing.T) {
	view := &battle.View{Tanks: []battle.TankView{{ID: 1}, {ID: 3}}}
	if got := (pick.Selection{1: true, 2: true}).Living(view); !maps.Equal(got, pick.Selection{1: true}) {
		t.Errorf("got %v", got)
	}
}
