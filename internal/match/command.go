package match

import (
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// Check returns why a command would be refused now, or nil.
func (m *Match) Check(c battle.Command) error { return battle.Check(&m.setup.Rules, m.build, c) }

// Command carries out a command before the next tick, or changes nothing and says why not.
func (m *Match) Command(c battle.Command) error { return battle.Obey(&m.setup.Rules, m.build, c) }

// Tank returns a tank, if it is alive. What it points to is good until the battle changes.
func (m *Match) Tank(id rules.ID) (battle.Tank, bool) { return m.build.Tank(id) }
