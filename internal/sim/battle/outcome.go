package battle

import "metalrain/internal/sim/rules"

// Winner is how a battle stands or has ended.
type Winner string

// The outcomes.
const (
	Undecided Winner = "none"
	RedWins   Winner = "red"
	GreenWins Winner = "green"
	Draw      Winner = "draw"
)

// Ending is why a battle has ended.
type Ending uint8

// The endings.
const (
	NotEnded      Ending = iota
	ByElimination        // an army, or both, had no tank, none on its way and no capture point
	ByGround             // the winner held more capture points for long enough
	ByTime               // the time limit was reached
	ByStalemate          // nothing happened for a minute
)

// quietLimit is how many ticks in a row without action make a draw.
const quietLimit = 60 * rules.TicksPerSecond

// Over reports whether the battle has ended.
func (s Score) Over() bool { return s.Winner != Undecided }

// Judge is the outcome phase. action says whether a bullet flew, an ability did damage or a tank made way in this tick.
// While the fallen have abilities to set off, only the time limit ends a battle.
func (s *Score) Judge(r *rules.Rules, action bool, fallen []Fallen) {
	s.QuietTicks++
	if action || r.Commander != nil { // a commander can always act
		s.QuietTicks = 0
	}
	red, green := s.remnants(rules.Red), s.remnants(rules.Green)
	longerAhead := whoHasMore(s.Ahead[rules.Red], s.Ahead[rules.Green])
	switch {
	case len(fallen) > 0 && s.Tick < r.LimitTicks:
	case red == 0 || green == 0:
		s.Winner, s.Ending = whoHasMore(red, green), ByElimination
	case s.groundIsWon(r.Commander):
		s.Winner, s.Ending = longerAhead, ByGround
	case s.Tick >= r.LimitTicks:
		s.Winner, s.Ending = longerAhead, ByTime
	case s.QuietTicks >= quietLimit:
		s.Winner, s.Ending = Draw, ByStalemate
	}
}

// remnants counts what keeps a side in the battle: its tanks, those that are on their way or summoned, and its points.
// A point pays for new tanks, so one lost fight doesn't end a match.
func (s *Score) remnants(army rules.Army) int { return s.Strength(army) + s.Calls[army] + s.Held(army) }

func (s *Score) groundIsWon(terms *rules.Commander) bool {
	return terms != nil && terms.VictoryTicks > 0 && max(s.Ahead[rules.Red], s.Ahead[rules.Green]) >= terms.VictoryTicks
}

func whoHasMore[N int | rules.Tick](red, green N) Winner {
	switch {
	case red > green:
		return RedWins
	case green > red:
		return GreenWins
	}
	return Draw
}
