package battle

import (
	"fmt"

	"metalrain/internal/rules"
)

// Checksum sums up a battle between two ticks.
type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

// Sum returns the checksum of a build's battle. Its terms are added, so their order doesn't matter.
func Sum(r *rules.Rules, build Build) Checksum {
	now, substeps := build.Score().Tick, r.Substeps()
	sum := rules.Hash(int64(rules.TickTerm), int64(now))
	for t := range build.Tanks() {
		sum += rules.Hash(int64(rules.TankTerm), int64(t.ID), int64(t.Position.X), int64(t.Position.Y),
			int64(t.Health), int64(t.Target), int64(t.Radar), int64(t.Reload))
		if m := t.Motion; m != nil && *m != (rules.Motion{}) {
			sum += rules.Hash(int64(rules.MotionTerm), int64(t.ID), int64(m.Errand), int64(m.Goal.X), int64(m.Goal.Y),
				int64(m.Velocity.X), int64(m.Velocity.Y), m.Push.X, m.Push.Y, int64(m.Nearest), int64(m.Patience))
		}
	}
	if r.Commander != nil {
		spent := build.Score().Spent
		sum += rules.Hash(int64(rules.EnergyTerm), spent[rules.Red], spent[rules.Green])
	}
	for b := range build.Bullets() {
		age := b.Course.Age(now)
		at := b.Course.Fine(int64(age) * substeps)
		sum += rules.Hash(int64(rules.BulletTerm), int64(b.Shooter), at.X, at.Y, int64(b.Course.Life-age))
	}
	return Checksum(sum)
}
