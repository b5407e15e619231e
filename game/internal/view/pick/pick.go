// Package pick finds tanks in a view, and remembers a choice of them. At finds the tank under a click, and a Selection
// holds ids, so that it outlasts the view that it was made from.
package pick

import (
	"maps"

	"metalrain/game/internal/view/camera"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Slack is how far a click may slip, or miss a tank, in the desktop's pixels.
const Slack = 6

// Reach returns how near to a tank's centre a click must come.
func Reach(tankRadius int64, lens camera.Lens, density float64) int64 {
	return tankRadius + int64(min(Slack*density/lens.Scale, rules.FieldLimit))
}

// At returns the tank of either army that is nearest to a point, or nil if none is within reach.
// It is good until the view is filled again.
func At(view *battle.View, point rules.Point, reach int64) *battle.TankView {
	var nearest *battle.TankView
	for i := range view.Tanks {
		offset := point.To(view.Tanks[i].Position)
		// The axes are tested first, since the square of a distance to a far-off point could overflow.
		if max(offset.X, -offset.X, offset.Y, -offset.Y) > reach || offset.Square() > reach*reach {
			continue
		}
		if nearest == nil || offset.Square() < point.To(nearest.Position).Square() {
			nearest = &view.Tanks[i]
		}
	}
	return nearest
}

// Selection is a set of tanks. No method changes it, so it can be kept as a group.
type Selection map[rules.ID]bool

// Where returns the view's tanks that pass a test.
func Where(view *battle.View, test func(*battle.TankView) bool) Selection {
	chosen := Selection{}
	for i := range view.Tanks {
		if test(&view.Tanks[i]) {
			chosen[view.Tanks[i].ID] = true
		}
	}
	return chosen
}

// In returns the selected tanks that a view lists, which leaves out the destroyed.
func (s Selection) In(view *battle.View) []battle.TankView {
	var tanks []battle.TankView
	for _, tank := range view.Tanks {
		if s[tank.ID] {
			tanks = append(tanks, tank)
		}
	}
	return tanks
}

// Living returns the selection without the tanks that a view doesn't list.
func (s Selection) Living(view *battle.View) Selection {
	return Where(view, func(tank *battle.TankView) bool { return s[tank.ID] })
}

// With returns the tanks of both selections.
func (s Selection) With(more Selection) Selection {
	both := Selection{}
	maps.Copy(both, s)
	maps.Copy(both, more)
	return both
}

// Toggled returns the selection with a tank added, or taken out if it was in.
func (s Selection) Toggled(id rules.ID) Selection {
	next := s.With(Selection{id: true})
	if s[id] {
		delete(next, id)
	}
	return next
}
