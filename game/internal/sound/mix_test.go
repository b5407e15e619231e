package sound

import (
	"slices"
	"testing"

	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/sound/mixer"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

var middle = flat.V(800, 450)

// volley records so many guns that fire at one pixel, and all that follows.
func (l *listener) volley(guns int, pixel flat.Vec) recording {
	l.fire(guns, pixel)
	return l.record(60)
}

func TestMoreShotsAreLouder(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	var all recording
	var last levels
	for _, guns := range []int{1, 10, 1000, 100_000} {
		played := l.volley(guns, middle)
		got := played.levels()
		if got.loudness() < 1.1*last.loudness() || got.peak < 0.1 || got.peak >= 1 {
			t.Errorf("%d guns give %+v, and fewer gave %+v", guns, got, last)
		}
		last = got
		all = append(all, played...)
	}
	all.keep(t)
}

func TestEverythingAtOnceNeverClips(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	var cues []mixer.Cue
	for id := range clips.Count {
		cues = append(cues, mixer.Cue{Sound: id, Pan: -1, Power: 1e6}, mixer.Cue{Sound: id, Pan: 1, Power: 1e6})
	}
	var all recording
	for range 60 {
		l.mixer.Play(cues, 1)
		all = append(all, l.record(1)...)
	}
	if peak := all.levels().peak; !(peak > 0.6 && peak < 1) { // a NaN fails too
		t.Errorf("the peak is %g, want one just under 1", peak)
	}
	all.keep(t)
}

func TestARoarBridgesSlowFrames(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	var heard []float64
	for range 5 {
		l.fire(1000, middle)
		for range 4 { // at 5 FPS, which is slower than one shot dies away
			heard = append(heard, l.record(3).levels().loudness())
		}
	}
	if slices.Min(heard) < slices.Max(heard)/3 {
		t.Errorf("the loudness pulses: %.2f", heard)
	}
}

func TestSoundFollowsTheCamera(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	near := l.volley(1, middle).levels()
	if near.left < 0.99*near.right || near.right < 0.99*near.left {
		t.Errorf("a shot in the middle gives %+v", near)
	}
	if got := l.volley(1, flat.V(100, 450)).levels(); got.left < 3*got.right {
		t.Errorf("a shot on the left gives %+v", got)
	}
	if got := l.volley(1, flat.V(1500, 450)).levels(); got.right < 3*got.left {
		t.Errorf("a shot on the right gives %+v", got)
	}
	if got := l.volley(1, flat.V(800, -900)).levels(); got.loudness() > near.loudness()/4 || got.peak == 0 {
		t.Errorf("a shot far above the screen gives %+v, and one in the middle %+v", got, near)
	}
	l.frame.Lens.Scale /= 30
	if got := l.volley(1, middle).levels(); got.loudness() > 0.7*near.loudness() || got.peak == 0 {
		t.Errorf("zoomed out, a shot gives %+v, and zoomed in %+v", got, near)
	}
}

func TestOneTileOfAHugeBattleIsHeardOnBothSides(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	l.frame.View.Area = l.frame.Lens.Area(flat.R(0, 0, 200, 900))
	if got := l.volley(1000, flat.V(100, 450)).levels(); got.left > 1.5*got.right {
		t.Errorf("got %+v", got)
	}
}

func TestEverySoundIsHeardAndEnds(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	var all recording
	for id := range clips.Count {
		l.mixer.Play([]mixer.Cue{{Sound: id, Power: 1}}, 1)
		played := l.record(100)
		if peak, after := played.levels().peak, l.record(1).levels().peak; !(peak > 0.04) || after != 0 {
			t.Errorf("sound %d peaks at %g, and at %g once it should have ended", id, peak, after)
		}
		all = append(all, played...)
	}
	all.keep(t)
	for _, name := range slices.Concat(rules.Visuals, rules.Sounds) {
		if _, known := abilities[name]; !known {
			t.Errorf("%s has no sound", name)
		}
	}
}
