// Package shells tells the picture and the sound where shells have landed. The battle tells of no such thing, since a
// shell that hits nobody simply ends.
package shells

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// most is how many shells are watched at once. It bounds what their bursts cost in the largest battle.
const most = 400

// Shell is a shell that has been seen in the air.
type Shell struct {
	Army rules.Army
	Kind rules.KindID
	At   rules.Point // where it lands
	Due  rules.Tick  // when
}

// Watcher follows the shells of one battle from frame to frame. The zero Watcher has seen none.
type Watcher struct {
	flying, landed []Shell
	jumps          int
}

// Landed returns those of the last view's shells that have landed by tick now, and notes this view's. jumps counts the
// battle's seeks, over which nothing lands. The result is valid until the next call.
func (w *Watcher) Landed(view *battle.View, now rules.Tick, jumps int) []Shell {
	w.landed = w.landed[:0]
	for _, shell := range w.flying {
		if shell.Due <= now && jumps == w.jumps {
			w.landed = append(w.landed, shell)
		}
	}
	w.jumps = jumps
	w.flying = w.flying[:0]
	for i := 0; i < len(view.Bullets) && len(w.flying) < most; i++ {
		if b := &view.Bullets[i]; b.Age < b.Flight {
			w.flying = append(w.flying, Shell{Army: b.Army, Kind: b.Kind, At: b.Landing, Due: now + b.Flight - b.Age})
		}
	}
	return w.landed
}
