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

// quietLimit is how many ticks in a row without action make a draw.
const quietLimit = 60 * rules.TicksPerSecond

// Score is a battle's totals.
type Score struct {
	Tick        rules.Tick
	Tanks       [2]int // by army
	Bullets     int
	Shots, Hits int64
	QuietTicks  rules.Tick
	Winner      Winner

	// What each commander has bought, and for how much energy.
	Bought [2]int
	Spent  [2]int64

	// The capture points, in the order of rules.Commander.Points.
	Points [rules.MaxCapturePoints]rules.Control
	Earned [2]int64      // what they have paid each commander, in thousandths of energy
	Ahead  [2]rules.Tick // how long in all each side has held more of them than the other

	Rallies [2]RallyPoint
}

// RallyPoint is where a commander's new tanks go.
type RallyPoint struct {
	Set bool
	At  rules.Point
}

// Energy returns what a commander has left to spend.
func (s Score) Energy(r *rules.Rules, army rules.Army) int64 {
	return r.Commander.Released(s.Tick) - s.Spent[army]
}

// Losses returns how many of a commander's tanks have been destroyed.
func (s Score) Losses(army rules.Army) int { return s.Bought[army] - s.Tanks[army] }

// Enlist counts a tank that has been bought.
func (s *Score) Enlist(r *rules.Rules, tank *Tank) {
	s.Tanks[tank.Army]++
	s.Bought[tank.Army]++
	s.Spent[tank.Army] += r.Kinds[tank.Kind].Cost
}

// Over reports whether the battle has ended.
func (s Score) Over() bool { return s.Winner != Undecided }

// Judge is the outcome phase. action says whether a bullet flew, an ability did damage or a tank made way in this tick.
// While the fallen have abilities to set off, only the time limit ends a battle.
func (s *Score) Judge(r *rules.Rules, action bool, fallen []Fallen) {
	s.QuietTicks++
	if action || r.Commander != nil { // a commander can always act
		s.QuietTicks = 0
	}
	red, green := s.Tanks[rules.Red], s.Tanks[rules.Green]
	switch {
	case len(fallen) > 0 && s.Tick < r.LimitTicks:
	case red > 0 && green == 0:
		s.Winner = RedWins
	case green > 0 && red == 0:
		s.Winner = GreenWins
	case red == 0, s.QuietTicks >= quietLimit, s.Tick >= r.LimitTicks:
		s.Winner = Draw
	}
}
