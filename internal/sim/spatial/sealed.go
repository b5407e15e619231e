package spatial

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Where nobody moves, a tank whose scan has failed sleeps until a friend dies. Summons give it a second reason to wake:
// a new enemy. Most sleepers are sealed, which is to say that their friends' shadows close every direction. Those can
// reach only a newcomer that stands nearer than the farthest of these friends, so the rest of a batch lets them sleep.

// Sealed reports whether a sleeping tank may sleep on after a Regroup. If not, the build must wake it.
func (x *Index) Sealed(id rules.ID) bool { return x.sealed[id] }

// expectsNewcomers reports whether tanks both sleep and can be summoned.
func (x *Index) expectsNewcomers() bool { return !x.mobile && x.rules.Uses.Summons }

// noteSeal ends a scan. A wall's shadow makes no seal, since a tank doesn't watch the ground in front of a wall.
func (s *Scanner) noteSeal() {
	if x := s.index; x.expectsNewcomers() {
		x.sealed[x.ids[s.seeker.Slot]] = len(s.kept) == 0 && s.horizon.closed() && s.horizon.wallDepth == 0
	}
}

// keepWatching carries the sleepers' watches over into a new tree, and breaks the seals that have a newcomer inside.
func (x *Index) keepWatching(oldWatch [][width]int32, renumbering Renumbering, newcomers []battle.Tank) {
	for old, tank := range renumbering {
		if tank != NoSlot {
			x.setWatch(tank, oldWatch[Slot(old).leaf()][Slot(old).lane()])
		}
	}
	unseal := func(tank Slot) { x.sealed[x.ids[tank]] = false }
	for i := range newcomers {
		tank := &newcomers[i]
		x.sealed[tank.ID] = false // its id may have been another's
		x.watchers(root, 1<<tank.Army, tank.Position, unseal)
	}
}
