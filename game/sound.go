package game

import (
	"io"
	"os"

	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/session"
	"metalrain/game/internal/sound"
	"metalrain/game/internal/sound/speaker"
)

// newSound returns the sound of a player's window, on the PC's own device. Bench has none.
func newSound() *sound.Sound {
	open := func(stream io.Reader) sound.Device { return speaker.Open(productName, stream) }
	return sound.New(sound.Setting{ConfigDir: os.UserConfigDir}, open)
}

// hear plays what a frame shows.
func (w *window) hear(shot scene.Shot) {
	w.sound.Hear(sound.Frame{
		Status:  w.session.Status(),
		View:    shot.View,
		Impacts: shot.Impacts,
		Flashes: shot.Flashes,
		Landed:  shot.Landed,
		Pings:   shot.Guides.Pings,
		Lens:    shot.Lens,
		Screen:  w.screen,
	})
}

func toggleSound(w *window) { w.session.Do(session.Say(w.sound.Toggle())) }
