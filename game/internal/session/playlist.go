package session

import (
	"cmp"
	"slices"
	"strings"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

// playlist is the battles that the picker offers: the player's own, then the presets.
// A job gets a copy, which is safe because nothing changes the requests once they are listed.
type playlist struct {
	requests []config.Request

	// These are indexes into requests.
	own     int // the battle that the player started with
	current int // the one being played

	// A build or radar that was chosen by key outlasts reloads, as a flag does. Each is "" until then.
	mode     builds.Mode
	radar    battle.Radar
	radarFor int // the index of the battle for which the radar was chosen
}

// mostExhaustiveTanks is about the most tanks for which an exhaustive tick takes less than a second.
const mostExhaustiveTanks = 30_000

func newPlaylist(own config.Request) playlist {
	var requests []config.Request
	for _, name := range config.Presets() {
		requests = append(requests, withPreset(own, name))
	}
	if !slices.Contains(requests, own) {
		requests = slices.Insert(requests, 0, own)
	}
	first := slices.Index(requests, own)
	return playlist{requests: requests, own: first, current: first, radarFor: first}
}

// withPreset returns the request for a preset at its own size, with the player's other flags.
func withPreset(request config.Request, name string) config.Request {
	request.Preset = name
	request.Tanks = ""
	return request
}

// arena returns the index of the commanders' preset.
func (p playlist) arena() int {
	return slices.Index(p.requests, withPreset(p.requests[p.own], config.CommanderPreset))
}

// withOwnFile returns a copy in which the player's own battle comes from a file.
func (p playlist) withOwnFile(file string) playlist {
	p.requests = slices.Clone(p.requests)
	p.requests[p.own].File = file
	return p
}

func (p *playlist) chooseRadar(radar battle.Radar) {
	p.radar = radar
	p.radarFor = p.current
}

// wantsExhaustive reports whether a key or a flag has chosen the exhaustive radar.
func (p playlist) wantsExhaustive() bool {
	chosen := cmp.Or(string(p.radar), p.requests[0].Radar)
	return strings.EqualFold(chosen, string(battle.Exhaustive))
}

// chosenBuild returns the build that a key or a flag has chosen, if any has.
func (p playlist) chosenBuild() (builds.Build, bool) {
	return builds.Find(cmp.Or(p.mode, builds.Mode(strings.ToLower(p.requests[0].Mode))))
}

// read reads the config of one of the battles, with the build and the radar that the player has chosen.
func (p playlist) read(index int) (*config.Config, error) {
	request := p.requests[index]
	request.Mode = cmp.Or(string(p.mode), request.Mode)
	request.Radar = cmp.Or(string(p.radar), request.Radar)

	loaded, err := p.load(index, request)
	refused := err != nil || loaded.Engine.Mode.Check(loaded.Setup) != nil
	// A textbook build gives way to its tuned neighbour, which plays every battle. If the config is at fault, the
	// second error says so too.
	if chosen, isChosen := p.chosenBuild(); refused && isChosen && !chosen.Tuned {
		tuned, _ := chosen.Neighbour(builds.Algorithms)
		request.Mode = string(tuned.Mode)
		return p.load(index, request)
	}
	return loaded, err
}

// load loads the request for one of the battles, with a radar that suits it.
func (p playlist) load(index int, request config.Request) (*config.Config, error) {
	loaded, err := config.Load(request)
	if !p.wantsExhaustive() {
		return loaded, err
	}
	// The exhaustive radar gives way if the battle may be too large for it, or if it was chosen for another battle and
	// would make this one crawl.
	if err != nil || index != p.radarFor && loaded.Setup.Tanks() > mostExhaustiveTanks {
		request.Radar = string(battle.Indexed)
		return config.Load(request)
	}
	return loaded, nil
}
