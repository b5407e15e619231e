package scene

import (
	"math"
	"testing"

	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestAFieldOfFireGoesByWallsBuffsAndTheLeastRange(t *testing.T) {
	s := New(loadAtlas(t), parse(t, `{"commander": {}, "walls": [{"from": [10, -5], "to": [12, 5]}]}`))
	lens := camera.Lens{Scale: 10.0 / rules.Unit}
	s.begin(Shot{Lens: lens, Ranges: map[rules.ID]int64{2: 30 * rules.Unit}}, flat.R(0, 0, 800, 600))
	for _, c := range []struct {
		name      string
		id        rules.ID
		kind      rules.Kind
		near, far float64 // in units, toward the wall
	}{
		{"a plain gun", 1, rules.Kind{Range: 20_000}, 0, 10},
		{"a howitzer", 1, rules.Kind{Range: 20_000, MinRange: 4000, Indirect: true}, 4, 20},
		{"a howitzer with a buff", 2, rules.Kind{Range: 20_000, Indirect: true}, 0, 30},
		{"a gun that is too near the wall", 1, rules.Kind{Range: 20_000, MinRange: 15_000}, 10, 10},
	} {
		s.frame.rules.Kinds[0] = c.kind
		near, far := s.frame.gunOf(&battle.TankView{ID: c.id}).ray(&s.frame, 0)
		if math.Abs(near.X/10-c.near) > 0.5 || math.Abs(far.X/10-c.far) > 0.5 {
			t.Errorf("%s hits from %.1f to %.1f, want %v to %v", c.name, near.X/10, far.X/10, c.near, c.far)
		}
	}
}
