// Package sound lets the player hear a battle. It reads what the window draws, and has no say in the battle.
//
// Once a frame, Hear turns what has happened into cues: those of the field in field.go, placed by ear.go, and the
// orders and alerts in signals.go. The packages below this one do the rest:
//
//	clips     makes each sound by code
//	mixer     turns any number of cues into one stream that never clips
//	speaker   plays that stream, if the PC can
package sound

import (
	"io"

	"metalrain/game/internal/session"
	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/sound/mixer"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/game/internal/view/shells"
	"metalrain/internal/sim/battle"
)

// Frame is what the window shows in one frame.
type Frame struct {
	Status  *session.Status
	View    *battle.View
	Impacts []battle.Impact // since the last frame
	Flashes []battle.Flash  // likewise
	Landed  []shells.Shell  // likewise
	Pings   []guides.Ping
	Lens    camera.Lens
	Screen  flat.Rect
}

// Device plays the stream that it was opened with.
type Device interface {
	// Err returns why it doesn't, or nil.
	Err() error
}

// Sound is the game's sound. It is not safe for use from several goroutines at once.
type Sound struct {
	setting Setting
	open    func(stream io.Reader) Device
	muted   bool

	// These are nil until the sound is first on, so a muted game pays for neither.
	mixer  *mixer.Mixer
	device Device

	// These are made anew for each round of the session.
	round   int
	jumps   int // a seek in a replay passes over what happened, so none of that is heard
	field   *field
	signals signals

	cues []mixer.Cue // of the frame at hand
}

// New returns the sound, muted if the setting says so. It calls open when the sound is first on.
func New(setting Setting, open func(stream io.Reader) Device) *Sound {
	s := &Sound{setting: setting, open: open}
	s.setMuted(setting.muted())
	return s
}

// Hear plays what has happened since the last frame. It follows the battle while muted too, so that nothing old is
// played when the sound comes back.
func (s *Sound) Hear(f Frame) {
	if s.field == nil || s.round != f.Status.Round || s.jumps != f.Status.Jumps {
		s.round = f.Status.Round
		s.jumps = f.Status.Jumps
		s.field = newField(f.Status)
		s.signals = signals{last: f.Status.Score}
	}
	listener := newEar(f)
	s.cues = s.field.appendCues(s.cues[:0], f, listener)
	s.cues = s.signals.appendCues(s.cues, f)
	if !s.muted {
		s.mixer.Play(s.cues, listener.volume)
	}
}

// Stopped acknowledges the order to stop, which leaves no mark in a Frame as the other orders do.
func (s *Sound) Stopped() { s.signals.ordered = append(s.signals.ordered, clips.Stop) }

// Toggle mutes or unmutes, remembers that for the next run, and returns what to tell the player.
func (s *Sound) Toggle() string {
	s.setMuted(!s.muted)
	notice := "Sound on"
	switch {
	case s.muted:
		notice = "Sound off"
	case s.device.Err() != nil:
		notice = "Sound on, but no sound device works"
	}
	if err := s.setting.save(s.muted); err != nil {
		return notice + ". That can't be remembered: " + err.Error()
	}
	return notice
}

func (s *Sound) setMuted(muted bool) {
	s.muted = muted
	switch {
	case muted && s.mixer != nil:
		s.mixer.Silence()
	case !muted && s.mixer == nil:
		s.mixer = mixer.New()
		s.device = s.open(s.mixer)
	}
}
