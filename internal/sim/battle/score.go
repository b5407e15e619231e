package battle

import "metalrain/internal/sim/rules"

// Score is a battle's totals.
type Score struct {
	Tick        rules.Tick
	Tanks       [2]int // by army
	Bullets     int
	Shots, Hits int64
	QuietTicks  rules.Tick
	Winner      Winner
	Ending      Ending
	LastID      rules.ID // the highest that any tank has had

	// What each commander has bought, and for how much energy.
	Bought [2]int
	Spent  [2]int64
	Coming [2]int // how many of those tanks have yet to arrive

	// By army.
	Calls    [2]int // how many Summons are waiting
	Summoned [2]int // how many tanks they have brought
	Expired  [2]int // how many of those have died because their time was up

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
	return r.Commander.Released(s.Tick) + s.Earned[army]/1000 - s.Spent[army]
}

// Strength returns how many tanks an army has on the field and on their way.
func (s Score) Strength(army rules.Army) int { return s.Tanks[army] + s.Coming[army] }

// Losses returns how many of a commander's tanks have been destroyed, whether bought or summoned.
// One whose time was up is no loss.
func (s Score) Losses(army rules.Army) int {
	return s.Bought[army] + s.Summoned[army] - s.Expired[army] - s.Strength(army)
}

// Enlist counts a tank that has been bought, and is now on its way. Only its Army and Kind matter.
func (s *Score) Enlist(r *rules.Rules, tank *Tank) {
	s.Coming[tank.Army]++
	s.Bought[tank.Army]++
	s.Spent[tank.Army] += r.Kinds[tank.Kind].Cost
}

// NewID returns an id that no tank has had, for one that is about to enter the battle.
func (s *Score) NewID() rules.ID {
	s.LastID++
	return s.LastID
}

// Held returns how many capture points an army holds.
func (s Score) Held(army rules.Army) (points int) {
	for _, control := range s.Points {
		if control.HeldBy(army) {
			points++
		}
	}
	return points
}

// Contest is the capture phase, which ends a beat. presence says, by army, who has a tank on a point.
// The beat that has passed counts for those who held the points during it, and only then do they change hands.
func (s *Score) Contest(terms *rules.Commander, now rules.Tick, presence func(*rules.CapturePoint) [2]bool) {
	for _, army := range rules.Armies {
		if s.Held(army) > s.Held(army.Enemy()) {
			s.Ahead[army] += rules.BeatTicks
		}
	}
	for i := range terms.Points {
		point, control := &terms.Points[i], &s.Points[i]
		if control.Held {
			s.Earned[control.Holder] += point.Pay(now)
		}
		control.Contest(presence(point), terms.CaptureTicks)
	}
}
