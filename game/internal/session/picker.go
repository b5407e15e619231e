package session

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

// Picker is the list of battles that P opens. The battle in play goes on behind it.
type Picker struct {
	Choices []Choice
	Marked  int // the index of the choice that Enter takes, or noMark
}

// noMark is the mark of a picker that lacks the battle in play, as it may during a replay.
const noMark = -1

// Choice is one of the picker's battles.
type Choice struct {
	Name   string
	Config *config.Config // nil if it can't be loaded; choosing it then shows why

	request int // its index in the playlist
}

// TogglePicker opens or closes the picker.
func TogglePicker(s *Session) {
	switch {
	case s.status.Picker != nil:
		ClosePicker(s)
	case s.commandingRunningMatch():
		s.say(pauseFirst)
	case s.status.Role == Replaying:
		s.assign(Listing, listJob{playlist: s.playlist, marked: noMark, replayed: s.status.Config.Setup})
	default:
		s.assign(Listing, listJob{playlist: s.playlist, marked: s.playlist.current})
	}
}

// refreshPicker lists the battles again if the picker is open, and keeps its mark.
func refreshPicker(s *Session) {
	picker := s.status.Picker
	if picker == nil {
		return
	}
	list := listJob{playlist: s.playlist, marked: noMark}
	if picker.Marked != noMark {
		list.marked = picker.Choices[picker.Marked].request
	}
	s.assign(Listing, list)
}

// ClosePicker takes the picker off the screen, and leaves the battle as it is.
func ClosePicker(s *Session) { s.status.Picker = nil }

// MoveMark moves the picker's mark on by so many choices, or back if that is negative. It stops at either end.
func MoveMark(steps int) Action {
	return func(s *Session) {
		if picker := s.status.Picker; picker != nil {
			picker.Marked = min(max(picker.Marked+steps, 0), len(picker.Choices)-1)
		}
	}
}

// Choose closes the picker, and resets to the choice at an index.
func Choose(index int) Action {
	return func(s *Session) {
		picker := s.status.Picker
		if picker == nil { // an earlier action has closed it
			return
		}
		ClosePicker(s)
		if s.commandingRunningMatch() { // Space was already waiting when the picker opened
			s.say(pauseFirst)
			return
		}
		s.assign(LoadingChoice, choiceJob{
			playlist: s.playlist,
			index:    picker.Choices[index].request,
			running:  s.status.Phase == Running,
		})
	}
}

// ChooseMarked is Choose for the choice that has the mark.
func ChooseMarked(s *Session) {
	if picker := s.status.Picker; picker != nil && picker.Marked != noMark {
		Choose(picker.Marked)(s)
	}
}

// listJob reads the config of every battle in the playlist, so that the picker shows the player's file as it is now.
// It deploys none of them.
type listJob struct {
	playlist playlist
	marked   int           // the index in the playlist of the battle that gets the mark, or noMark
	replayed *battle.Setup // if not nil, the choice that gives this battle gets the mark
}

func (j listJob) run(*runner) result {
	picker := Picker{Marked: noMark}
	for index := range j.playlist.requests {
		choice := Choice{Name: "your config", request: index}
		if loaded, err := j.playlist.read(index); err == nil {
			choice.Name = strings.TrimPrefix(filepath.Base(loaded.Source), "preset ")
			choice.Config = loaded
		} else if preset := j.playlist.requests[index].Preset; preset != "" {
			choice.Name = preset
		}
		// A player who has no config.json starts with a preset, which would then be listed twice.
		place := slices.IndexFunc(picker.Choices, choice.sameAs)
		if place < 0 {
			place = len(picker.Choices)
			picker.Choices = append(picker.Choices, choice)
		}
		if index == j.marked || picker.Marked == noMark && choice.gives(j.replayed) {
			picker.Marked = place
		}
	}
	return listResult{picker: &picker}
}

func (c Choice) sameAs(other Choice) bool {
	return c.Name == other.Name && other.Config != nil && c.gives(other.Config.Setup)
}

func (c Choice) gives(setup *battle.Setup) bool {
	return c.Config != nil && reflect.DeepEqual(c.Config.Setup, setup)
}

type listResult struct{ picker *Picker }

func (res listResult) apply(s *Session) { s.status.Picker = res.picker }
