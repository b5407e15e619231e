package shells_test

import (
	"slices"
	"testing"

	"metalrain/game/internal/view/shells"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

var place = rules.Point{X: 5000}

// inFlight returns a view of a plain bullet, and of a shell that was fired in tick 0 and lands in tick 60.
func inFlight(now rules.Tick) *battle.View {
	return &battle.View{Bullets: []battle.BulletView{{Age: now}, {Kind: 2, Age: now, Flight: 60, Landing: place}}}
}

func TestAShellLandsOnceHoweverTheFramesFall(t *testing.T) {
	for _, frames := range [][]rules.Tick{{58, 59, 59, 60, 60, 61}, {10, 200, 201}} {
		var w shells.Watcher
		var landed []shells.Shell
		for _, now := range frames {
			landed = append(landed, w.Landed(inFlight(now), now, 0)...)
			if (len(landed) > 0) != (now >= 60) {
				t.Errorf("by tick %d, %d have landed", now, len(landed))
			}
		}
		if want := []shells.Shell{{Kind: 2, At: place, Due: 60}}; !slices.Equal(landed, want) {
			t.Errorf("frames at %v give %v", frames, landed)
		}
	}
}

func TestNothingLandsOverASeek(t *testing.T) {
	var w shells.Watcher
	w.Landed(inFlight(10), 10, 0)
	if landed := w.Landed(&battle.View{}, 900, 1); len(landed) > 0 {
		t.Errorf("got %v", landed)
	}
}
