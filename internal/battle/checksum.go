package battle

import (
	"fmt"

	"metalrain/internal/rules"
)

// Checksum sums up a battle between two ticks.
type Checksum uint64

func (c Checksum) String() string { return fmt.Sprintf("%016x", uint64(c)) }

// Sum returns the checksum of a build's battle. Its terms are added, so their order doesn't matter.
func Sum(build Build) Checksum {
	sum := rules.Hash(int64(rules.TickTerm), int64(build.Score().Tick))
	for t := range build.Tanks() {
		sum += rules.Hash(int64(rules.TankTerm), int64(t.ID), int64(t.Position.X), int64(t.Position.Y),
			int64(t.Health), int64(t.Target), int64(t.Radar), int64(t.Reload))
	}
	for b := range build.Bullets() {
		sum += rules.Hash(int64(rules.BulletTerm), int64(b.Shooter), b.Position.X, b.Position.Y, int64(b.Life))
	}
	return Checksum(sum)
}
