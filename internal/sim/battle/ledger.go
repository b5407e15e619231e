package battle

import (
	"slices"

	"metalrain/internal/sim/rules"
)

// Ledger is the lists that a battle keeps beside its Score, for commanders and for some abilities. No loop over tanks
// needs them, so every build stores them as they are. In any other battle they are empty.
type Ledger struct {
	Arrivals []Arrival // in the order in which they were bought, which is that in which they are due
	Dealt    Dealt

	Wounds  []Wound   // of the last tick, by victim and then by attacker
	Summons []Summons // by the tick of their cast, and then by caster
	Leases  []Lease   // by the tick at which they end, and then by tank
}

// Wound is damage to a tank whose kind has an ability that this sets off in the next tick.
type Wound struct {
	Victim   rules.ID
	Attacker rules.ID // 0 if it was a buff, a friend or the tank itself
}

// Arrival is a tank that has been paid for and is on its way.
type Arrival struct {
	Army rules.Army
	Kind rules.KindID
	At   rules.Point
	Due  rules.Tick // it stands on the field after this tick
}

// Dealt is the damage that each army's tanks have done, by their rules.KindID. It has no say in the battle.
type Dealt [2][]int64

// Add counts a hit on an enemy. It counts in full even if the enemy had less health left, or else it would matter
// which of two hits in one tick came first.
func (d Dealt) Add(army rules.Army, kind rules.KindID, damage int32) { d[army][kind] += int64(damage) }

// Clone returns a copy that shares no memory.
func (d Dealt) Clone() Dealt { return Dealt{slices.Clone(d[rules.Red]), slices.Clone(d[rules.Green])} }

// Ledger returns a copy of the state's lists, for a build to keep.
func (s *State) Ledger() Ledger {
	return Ledger{
		Arrivals: slices.Clone(s.Arrivals), Dealt: s.Dealt.Clone(),
		Wounds: slices.Clone(s.Wounds), Summons: slices.Clone(s.Summons), Leases: slices.Clone(s.Leases),
	}
}

// Reserves reports whether a tank at this point would overlap the place of one that is on its way.
func (l *Ledger) Reserves(r *rules.Rules, at rules.Point) bool {
	return slices.ContainsFunc(l.Arrivals, func(a Arrival) bool { return r.Overlap(a.At, at) })
}

// buy pays for a tank and sends it on its way. One that has no way to go is on the field at once.
func buy(r *rules.Rules, build FullBuild, c Command) {
	score, ledger := build.Score(), build.Ledger()
	arrival := Arrival{Army: c.Army, Kind: c.Kind, At: c.At, Due: score.Tick}
	if score.Tick > 0 {
		arrival.Due += r.Commander.ArrivalTicks
	}
	ledger.Arrivals = append(ledger.Arrivals, arrival)
	score.Enlist(r, &Tank{Army: c.Army, Kind: c.Kind})
	build.SetScore(score)
	Reinforce(r, build)
}

// Reinforce puts the tanks that are due on the field. A build calls it after the outcome of every tick.
func Reinforce(r *rules.Rules, build FullBuild) {
	score, ledger := build.Score(), build.Ledger()
	var newcomers []Tank
	for _, arrival := range ledger.Arrivals {
		if arrival.Due > score.Tick {
			break
		}
		tank := NewTank(r, score.NewID(), arrival.Army, arrival.Kind, arrival.At)
		if rally := score.Rallies[tank.Army]; rally.Set && r.Kinds[tank.Kind].Pace > 0 {
			tank.Orders.Replace(rules.Order{Task: rules.Assault, To: rally.At}, tank.Motion)
		}
		newcomers = append(newcomers, tank)
		score.Coming[arrival.Army]--
	}
	if len(newcomers) == 0 {
		return
	}
	ledger.Arrivals = ledger.Arrivals[len(newcomers):]
	build.SetScore(score)
	build.Enlist(newcomers)
}
