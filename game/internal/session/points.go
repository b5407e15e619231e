package session

import (
	"slices"
	"strings"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// PointName returns the letter of the capture point at an index.
func PointName(index int) string { return string(rune('A' + index)) }

// Points returns who holds each of the battle's capture points. Most battles have none.
func (s *Status) Points() []rules.Control {
	terms := s.Config.Setup.Rules.Commander
	if terms == nil {
		return nil
	}
	return s.Score.Points[:len(terms.Points)]
}

// PointsGained returns the names of the capture points that an army holds in one score and not in an earlier one.
// With the scores swapped, it gives those that the army has lost.
func PointsGained(army rules.Army, before, after *battle.Score) []string {
	var names []string
	for i := range after.Points {
		if after.Points[i].HeldBy(army) && !before.Points[i].HeldBy(army) {
			names = append(names, PointName(i))
		}
	}
	return names
}

// announcePoints says which capture points have changed hands since an earlier score.
func (s *Session) announcePoints(before *battle.Score) {
	now := &s.status.Score
	var news []string
	tell := func(who string, points []string) {
		switch {
		case len(points) == 1:
			news = append(news, who+" point "+points[0])
		case len(points) > 1:
			news = append(news, who+" points "+strings.Join(points, ", "))
		}
	}
	if s.status.Role == Commanding {
		lost := PointsGained(Player, now, before)
		conceded := PointsGained(Player.Enemy(), before, now)
		conceded = slices.DeleteFunc(conceded, func(point string) bool { return slices.Contains(lost, point) })
		tell("You have lost", lost)
		tell("You have taken", PointsGained(Player, before, now))
		tell("The computer has taken", conceded)
	} else {
		tell("Red has taken", PointsGained(rules.Red, before, now))
		tell("Green has taken", PointsGained(rules.Green, before, now))
	}
	if len(news) > 0 {
		s.say(strings.Join(news, ". "))
	}
}
