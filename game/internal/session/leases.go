package session

import (
	"slices"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// leases knows when the summoned tanks' time is up.
type leases struct {
	due  map[rules.ID]rules.Tick
	read battle.Score // when they were last read
}

// update reads the leases again if tanks have been summoned since, or if the battle has gone back in time.
func (l *leases) update(m *match.Match) {
	score := m.Score()
	if score.Summoned == l.read.Summoned && score.Tick >= l.read.Tick {
		return
	}
	*l = leases{due: map[rules.ID]rules.Tick{}, read: score}
	for _, lease := range m.Leases() {
		l.due[lease.Tank] = lease.Due
	}
}

// vanish turns the deaths of tanks whose time is up by tick now into flashes, so that they leave no wreck.
func (l *leases) vanish(impacts *battle.Impacts, now rules.Tick) {
	impacts.List = slices.DeleteFunc(impacts.List, func(impact battle.Impact) bool {
		due, leased := l.due[impact.Victim]
		expired := impact.Fatal && leased && due <= now
		if expired {
			impacts.Show(battle.Flash{Visual: rules.Vanish, At: impact.Position})
		}
		return expired
	})
}
