package opponent_test

import (
	"cmp"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

var (
	everyKind = []string{"balanced", "hunter", "light", "balanced", "freezer", "light", "brute", "hunter", "medic"}
	hunters   = []string{"hunter"}
	armies    = [][]string{everyKind, hunters, {"balanced"}, {"light"}, {"brute"}}
)

// waiters are 25 players who only buy and wait: each army in each stand, or hoarding.
func waiters() entrant {
	var all []entrant
	for _, kinds := range armies {
		for _, stand := range []stand{line, wall, block, corner} {
			all = append(all, habit{kinds: kinds, stand: stand, every: 5}.entrant)
		}
		all = append(all, habit{kinds: kinds, stand: line, every: 5, hoards: true}.entrant)
	}
	return inTurn(all...)
}

// withEachArmy is five players who give the same orders, and buy as soon as they can.
func withEachArmy(orders func(*scripted)) entrant {
	var all []entrant
	for _, kinds := range armies {
		all = append(all, habit{kinds: kinds, stand: line, every: 4, orders: orders}.entrant)
	}
	return inTurn(all...)
}

var (
	weavingHunters = habit{kinds: hunters, stand: line, every: 5, orders: weave}.entrant
	ballOfBalanced = habit{kinds: []string{"balanced"}, stand: line, every: 4, orders: takePoints(1)}.entrant
	newcomer       = habit{kinds: everyKind, stand: line, every: 15, orders: takePoints(2)}.entrant
)

// weave drives every tank up and down its zone, across the line of fire.
func weave(s *scripted) {
	way := int32(s.score.Tick)/int32(s.every*second)%2*2 - 1
	for _, tank := range s.own {
		to := s.Arena().Nearest(tank.Position.Vector().Plus(rules.Vector{Y: int64(way) * 12 * rules.Unit}))
		s.send([]battle.Tank{tank}, battle.Move, to)
	}
}

// campInTheMiddle sends everything to the point in the middle, and stays there.
func campInTheMiddle(s *scripted) {
	s.send(s.own, battle.AttackMove, rules.Point{})
}

// stormTheZone sends everything to the enemy's zone, and then after the enemy who is nearest to that.
func stormTheZone(s *scripted) {
	zone := s.Commander.Zone(s.army.Enemy())
	to := rules.Point{X: (zone.Min.X + zone.Max.X) / 2}
	if len(s.enemies) > 0 && slices.ContainsFunc(s.own, func(t battle.Tank) bool { return zone.Contains(t.Position) }) {
		byDistance := func(a, b battle.Tank) int { return nearer(to, a.Position, b.Position) }
		to = slices.MinFunc(s.enemies, byDistance).Position
	}
	s.send(s.own, battle.AttackMove, to)
}

// takePoints has so many groups, and attack-moves each to the nearest point that is not yet its own.
// It looks neither at the enemy nor at the odds.
func takePoints(groups int) func(*scripted) {
	return func(s *scripted) {
		for group := range groups {
			inAnother := func(t battle.Tank) bool { return int(t.ID)%groups != group }
			tanks := slices.DeleteFunc(slices.Clone(s.own), inAnother)
			if len(tanks) == 0 {
				continue
			}
			s.retarget(group, tanks[0].Position)
			s.send(tanks, battle.AttackMove, s.Commander.Points[s.targets[group]].At)
		}
	}
}

// retarget gives a group its next point once it has taken the last. It prefers one that the other group is not after.
func (s *scripted) retarget(group int, from rules.Point) {
	if target := s.targets[group]; target >= 0 && !s.score.Points[target].HeldBy(s.army) {
		return
	}
	var wanted []int
	for i := range s.Commander.Points {
		if !s.score.Points[i].HeldBy(s.army) {
			wanted = append(wanted, i)
		}
	}
	slices.SortStableFunc(wanted, func(a, b int) int {
		return nearer(from, s.Commander.Points[a].At, s.Commander.Points[b].At)
	})
	if len(wanted) > 1 && wanted[0] == s.targets[1-group] {
		wanted = wanted[1:]
	}
	s.targets[group] = append(wanted, max(0, s.targets[group]))[0]
}

func nearer(to, a, b rules.Point) int { return cmp.Compare(to.To(a).Square(), to.To(b).Square()) }
