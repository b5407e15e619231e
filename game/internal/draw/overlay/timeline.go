package overlay

import (
	"cmp"
	"slices"
	"time"

	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
)

// timelineHold is how long one tick of a running battle stays, so that it can be read.
const timelineHold = time.Second

// Timeline shows what each worker did in one tick. This file picks the tick, and lanes.go draws it.
// The zero Timeline is ready to use.
type Timeline struct {
	shown   session.Timeline // a copy, with its spans in the order in which they started
	round   int
	jumps   int
	shownAt time.Duration // on the canvas's clock
	took    time.Duration // by the tick
	axis    time.Duration // the length of the time axis
	names   []string      // of the systems seen with this engine, in the order in which they run
	wraps   int           // how often the legend began a new row when it was last drawn
}

// follow takes the session's last tick, unless the battle runs and the one shown has not had its time.
func (t *Timeline) follow(status *session.Status, now time.Duration) {
	last := &status.LastTick
	if t.round != status.Round || t.shown.Engine != last.Engine {
		*t = Timeline{round: status.Round, wraps: t.wraps}
	}
	held := t.shown.Tick > 0 && status.Phase == session.Running && now-t.shownAt < timelineHold
	sought := t.jumps != status.Jumps // the tick that is held belongs to another time
	t.jumps = status.Jumps
	if held && !sought || t.shown.Tick == last.Tick {
		return
	}
	spans := slices.Clone(last.Spans) // the session reuses its own
	slices.SortStableFunc(spans, func(a, b battle.Span) int { return cmp.Compare(a.Start, b.Start) })
	t.shown = session.Timeline{Tick: last.Tick, Engine: last.Engine, Spans: spans}
	t.shownAt = now
	t.learnNames()

	t.took = 0
	for _, span := range spans {
		t.took = max(t.took, span.End)
	}
	if t.took > t.axis || t.took < t.axis/3 { // otherwise the axis holds still
		t.axis = roundUp(t.took)
	}
}

// learnNames adds the tick's new systems to the legend, each after the one that started before it.
// Not every system runs in every tick, and a legend of only this tick's would jump about.
func (t *Timeline) learnNames() {
	place := 0
	for _, span := range t.shown.Spans {
		if known := slices.Index(t.names, span.Name); known >= 0 {
			place = max(place, known+1)
		} else {
			t.names = slices.Insert(t.names, place, span.Name)
			place++
		}
	}
}

// roundUp returns the least time that holds d and is five steps of a round length.
func roundUp(d time.Duration) time.Duration {
	for decade := time.Microsecond; ; decade *= 10 {
		for _, step := range [...]time.Duration{10, 15, 20, 25, 30, 40, 50, 75} {
			if axis := step * decade / 10; axis >= d {
				return axis
			}
		}
	}
}

// busy returns the time that workers spent on a system, and how many had a part in it.
func (t *Timeline) busy(name string) (took time.Duration, workers int) {
	helped := map[int]bool{}
	for _, span := range t.shown.Spans {
		if span.Name == name {
			took += span.End - span.Start
			helped[span.Worker] = true
		}
	}
	return took, len(helped)
}
