package effects

import (
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// idSource gives summoned tanks their ids. The index has tables by id, and a long battle can summon tanks without end.
// So new ids last only up to a ceiling. From there on a tank gets the lowest id that nothing in the battle has.
type idSource struct {
	index   *spatial.Index
	ceiling rules.ID

	// For one batch.
	build    battle.FullBuild
	named    []bool   // by id, whether something still names it; empty until the ceiling is reached
	lastOld  rules.ID // the highest id that was given out before the batch
	lastUsed rules.ID // the highest that the batch has looked at, to use it again
}

func (s *idSource) begin(build battle.FullBuild) {
	s.build = build
	s.named = s.named[:0]
	s.lastOld = build.Score().LastID
	s.lastUsed = 0
}

func (s *idSource) next(score *battle.Score) rules.ID {
	if score.LastID < s.ceiling {
		return score.NewID()
	}
	if len(s.named) == 0 {
		s.findNamed()
	}
	for s.lastUsed < s.lastOld {
		s.lastUsed++
		if id := s.lastUsed; !s.named[id] && !s.index.Alive(s.index.Slot(id)) {
			return id
		}
	}
	return score.NewID()
}

// findNamed marks the ids that may outlast their tanks, and would be taken for a newcomer's.
func (s *idSource) findNamed() {
	ids := int(s.lastOld) + 1
	s.named = slices.Grow(s.named, ids)[:ids]
	clear(s.named)
	for bullet := range s.build.Bullets() {
		s.named[bullet.Shooter] = true
	}
	for _, tank := range s.build.Fallen() {
		s.named[tank.ID] = true
	}
	for _, wound := range s.build.Ledger().Wounds {
		s.named[wound.Victim] = true
		s.named[wound.Attacker] = true
	}
	for tank := range s.build.Tanks() {
		if tank.Orders == nil {
			return // there are no commanders, so no tank has a quarry
		}
		for _, order := range tank.Orders.Queue {
			s.named[order.Quarry] = true
		}
	}
}
