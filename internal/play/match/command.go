package match

import (
	"errors"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// ErrReplaying is why a match that plays a replay refuses every command.
var ErrReplaying = errors.New("a replay takes no commands")

// Check returns why a command would be refused now, or nil.
func (m *Match) Check(c battle.Command) error {
	if m.playback != nil {
		return ErrReplaying
	}
	build, ok := m.build.(battle.FullBuild)
	if !ok {
		return battle.ErrNoCommander // or it would not have been given this battle
	}
	return battle.Check(&m.setup.Rules, build, c)
}

// Command carries out a command before the next tick, or changes nothing and says why not.
// It stamps the command's Tick itself.
func (m *Match) Command(c battle.Command) error {
	if m.playback != nil {
		return ErrReplaying
	}
	if err := m.obey(c); err != nil {
		return err
	}
	c.Tick = m.Score().Tick
	m.observers.commanded(c)
	return nil
}

func (m *Match) obey(c battle.Command) error {
	build, ok := m.build.(battle.FullBuild)
	if !ok {
		return battle.ErrNoCommander
	}
	return battle.Obey(&m.setup.Rules, build, c)
}

// Tank returns a tank, if it is alive. What it points to is good until the battle changes.
func (m *Match) Tank(id rules.ID) (battle.Tank, bool) {
	if build, ok := m.build.(battle.FullBuild); ok {
		return build.Tank(id)
	}
	for tank := range m.build.Tanks() {
		if tank.ID == id {
			return tank, true
		}
	}
	return battle.Tank{}, false
}

// Arrivals returns a copy of the list of tanks that are on their way, the next to arrive first.
func (m *Match) Arrivals() []battle.Arrival { return slices.Clone(m.ledger().Arrivals) }

// Leases returns a copy of the list of summoned tanks whose time is limited, the next to end first.
func (m *Match) Leases() []battle.Lease { return slices.Clone(m.ledger().Leases) }

// Dealt returns a copy of the damage that each army's kinds have done. It is empty in a battle without commanders.
func (m *Match) Dealt() battle.Dealt { return m.ledger().Dealt.Clone() }

func (m *Match) ledger() *battle.Ledger {
	if build, ok := m.build.(battle.FullBuild); ok {
		return build.Ledger()
	}
	return &battle.Ledger{}
}
