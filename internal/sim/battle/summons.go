package battle

import (
	"cmp"

	"metalrain/internal/sim/rules"
)

// Summons is a call for new tanks, which waits for the next tick in which rules.SummonsJoin.
type Summons struct {
	Caster rules.ID
	Army   rules.Army
	Effect rules.EffectID // which gives their kind, and how long they last
	Count  int32
	At     rules.Point // they will stand round it
}

// Lease is the time that a summoned tank has. It may outlast the tank.
type Lease struct {
	Tank rules.ID
	Due  rules.Tick // the tank dies in this tick
}

// ArmyLimit returns the size at which an army's summons fail.
func (s *Setup) ArmyLimit() int {
	const leastRoom = 2000
	larger := max(s.Armies[rules.Red].Tanks(), s.Armies[rules.Green].Tanks())
	limit := cmp.Or(s.Rules.ArmyLimit, 2*larger+leastRoom)
	if s.Rules.Commander != nil {
		return min(limit, MaxCommandedTanks)
	}
	return limit
}

// MostTanks returns how many tanks the battle can have at once, with those that are summoned.
// It leaves out what commanders buy.
func (s *Setup) MostTanks() int {
	if !s.Rules.Uses.Summons {
		return s.Tanks()
	}
	limit := s.ArmyLimit()
	return max(limit, s.Armies[rules.Red].Tanks()) + max(limit, s.Armies[rules.Green].Tanks())
}
