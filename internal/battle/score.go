package battle

import "metalrain/internal/rules"

// Winner is how a battle stands or has ended.
type Winner string

// The outcomes.
const (
	Undecided Winner = "none"
	RedWins   Winner = "red"
	GreenWins Winner = "green"
	Draw      Winner = "draw"
)

// quietLimit is how many ticks in a row without a bullet make a draw.
const quietLimit = 60 * rules.TicksPerSecond

// Score is a battle's totals.
type Score struct {
	Tick        rules.Tick
	Tanks       [2]int // by army
	Bullets     int
	Shots, Hits int64
	QuietTicks  rules.Tick
	Winner      Winner
}

// Over reports whether the battle has ended.
func (s Score) Over() bool { return s.Winner != Undecided }

// Judge is the outcome phase. flew says whether the tick's flight phase had a bullet.
func (s *Score) Judge(r *rules.Rules, flew bool) {
	s.QuietTicks++
	if flew {
		s.QuietTicks = 0
	}
	red, green := s.Tanks[rules.Red], s.Tanks[rules.Green]
	switch {
	case red > 0 && green == 0:
		s.Winner = RedWins
	case green > 0 && red == 0:
		s.Winner = GreenWins
	case red == 0, s.QuietTicks >= quietLimit, s.Tick >= r.LimitTicks:
		s.Winner = Draw
	}
}
