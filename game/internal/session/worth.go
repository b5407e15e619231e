package session

import (
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// WorthInterval is the time between two entries of a WorthHistory.
const WorthInterval = rules.TicksPerSecond

// Worth is what each army's living tanks have cost.
type Worth [2]int64

// WorthHistory is the armies' worth at the start of a commanders' match, and after each WorthInterval since.
//
// It only ever grows, so a job may append to it while the game loop reads what it had. Seeking leaves no gap in it,
// since a replay jumps only to ticks that it has been to, and computes its way to all others.
type WorthHistory []Worth

// note adds the match as it stands, if the next entry is due at this tick. The tick's commands must have been given.
func (h *WorthHistory) note(m *match.Match) {
	if m.Setup().Rules.Commander != nil && m.Score().Tick == rules.Tick(len(*h))*WorthInterval {
		*h = append(*h, worthOf(m))
	}
}

func worthOf(m *match.Match) Worth {
	var worth Worth
	for tank := range m.Tanks() {
		worth[tank.Army] += m.Setup().Rules.Kinds[tank.Kind].Cost
	}
	return worth
}

// Summary is what the end screen tells of a commanders' match, beyond its score.
type Summary struct {
	Worth Worth // at the last tick
	Dealt battle.Dealt
}
