package session

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"metalrain/internal/battle"
	"metalrain/internal/config"
	"metalrain/internal/match"
	"metalrain/internal/rules"
)

// playlist is the battles that P goes through: the player's own, then the presets.
type playlist struct {
	requests []config.Request
	current  int // the one being played
	tried    int // the last one asked for, so that P gets past a broken file
	// A build or radar chosen by key outlasts reloads, as a flag does.
	mode  battle.Mode
	radar battle.Radar
	// radarFor is the battle for which the radar was chosen.
	radarFor int
}

// bearable is about the most tanks for which an exhaustive tick takes less than a second.
const bearable = 30_000

func newPlaylist(own config.Request) playlist {
	var p playlist
	for _, name := range config.Presets() {
		if name == config.CommanderPreset {
			continue
		}
		preset := own
		preset.Preset, preset.Tanks = name, ""
		p.requests = append(p.requests, preset)
	}
	if !slices.Contains(p.requests, own) {
		p.requests = slices.Insert(p.requests, 0, own)
	}
	p.current = slices.Index(p.requests, own)
	p.tried, p.radarFor = p.current, p.current
	return p
}

func (p *playlist) load(i int) (*config.Config, error) {
	request := p.requests[i]
	if p.mode != "" {
		request.Mode = string(p.mode)
	}
	if p.radar != "" {
		request.Radar = string(p.radar)
	}
	loaded, err := config.Load(request)
	if p.exhaustive() && (err != nil || i != p.radarFor && loaded.Setup.Tanks() > bearable) {
		// The choice was made for another battle, and this one may be too large or too slow for it.
		request.Radar = string(battle.Indexed)
		return config.Load(request)
	}
	return loaded, err
}

// exhaustive reports whether a key or a flag has chosen the exhaustive radar.
func (p *playlist) exhaustive() bool {
	return strings.EqualFold(cmp.Or(string(p.radar), p.requests[0].Radar), string(battle.Exhaustive))
}

// Reload reads the config again and resets the battle. After a bad file nothing has changed.
func Reload(s *Session) {
	list := s.playlist
	s.load("Reading the config", func() (*config.Config, error) { return list.load(list.current) }, func() {})
}

// DismissProblem takes a bad file's error off the screen.
func DismissProblem(s *Session) { s.status.Problem = "" }

// NextPreset resets to the next battle that differs from this one.
func NextPreset(s *Session) {
	list, playing := s.playlist, s.status.Config.Setup
	next := func() (*config.Config, error) {
		list.tried = (list.tried + 1) % len(list.requests)
		return list.load(list.tried)
	}
	s.load("Loading the next preset", func() (*config.Config, error) {
		loaded, err := next()
		if err == nil && reflect.DeepEqual(loaded.Setup, playing) {
			return next()
		}
		return loaded, err
	}, func() {
		s.playlist.tried = list.tried
		if s.status.Problem == "" {
			s.playlist.current = list.tried
		}
	})
}

// load assigns the chore of reading a config and building its battle. after runs whether or not that works.
func (s *Session) load(what string, read func() (*config.Config, error), after func()) {
	s.assign(what, func(r *runner) func() {
		loaded, err := read()
		var next *match.Match
		if err == nil {
			next, err = match.New(loaded.Setup, loaded.Engine)
		}
		if err != nil {
			return func() {
				s.status.Problem = err.Error()
				after()
			}
		}
		logErr := r.replace(next)
		return func() {
			s.begin(loaded)
			s.remark(loaded, logErr)
			after()
		}
	})
}

// remark says what the player should know about a battle that has just been loaded.
func (s *Session) remark(loaded *config.Config, oldLog error) {
	switch {
	case oldLog != nil:
		s.say("The last battle's log is incomplete: " + oldLog.Error())
	case len(loaded.Warnings) > 0:
		s.say(loaded.Warnings[0])
	case s.playlist.exhaustive() && loaded.Engine.Radar != battle.Exhaustive:
		s.say("Too many tanks for the exhaustive radar, so this battle uses the indexed one")
	}
}

// begin resets the status to a battle's opening screen.
func (s *Session) begin(loaded *config.Config) {
	was := s.status
	s.status = Status{
		Config: loaded, Engine: loaded.Engine, Phase: Deploying, Speed: was.Speed,
		Score: battle.Score{Winner: battle.Undecided},
		Costs: map[battle.Mode]Cost{},
		Log:   LogStatus{Parent: s.options.LogDir},
	}
	if was.Config != nil && costsStand(was, loaded) {
		s.status.Costs = was.Costs
	}
	s.view.Reset(rules.NoBox)
	s.impacts, s.pace, s.meter = s.impacts[:0], pace{}, meter{}
}

// costsStand reports whether the builds' costs still hold with another config.
func costsStand(was Status, next *config.Config) bool {
	return was.Engine.Radar == next.Engine.Radar && was.Engine.Workers == next.Engine.Workers &&
		reflect.DeepEqual(was.Config.Setup, next.Setup)
}
