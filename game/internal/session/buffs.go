package session

import (
	"math"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// RangeOf returns how far a tank can take a target, with its buffs. As for a kind, only no limit is 0.
func RangeOf(r *rules.Rules, tank *battle.Tank) int64 {
	kind := &r.Kinds[tank.Kind]
	if kind.Range == 0 || tank.Status == nil {
		return kind.Range
	}
	return max(1, int64(math.Sqrt(float64(r.RangeSquared(kind, tank.Status)))))
}

// scaledRanges returns the range of each tank in a commanders' match whose buffs have changed it.
func (r *runner) scaledRanges() map[rules.ID]int64 {
	terms := &r.match.Setup().Rules
	if terms.Commander == nil || !terms.Uses.RangeScales {
		return nil
	}
	ranges := map[rules.ID]int64{}
	for tank := range r.match.Tanks() {
		if reach := RangeOf(terms, &tank); reach != terms.Kinds[tank.Kind].Range {
			ranges[tank.ID] = reach
		}
	}
	return ranges
}
