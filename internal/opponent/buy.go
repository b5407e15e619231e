package opponent

import (
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// buy spends what energy there is. Energy in the bank neither fights nor keeps an army from being wiped out.
func (t *turn) buy() {
	var appeal []int64
	for {
		score := t.field.Score()
		energy, purchase := score.Energy(t.Rules, t.army), int64(score.Bought[t.army])
		if appeal == nil {
			appeal = t.appeal()
		}
		kind, ok := t.pick(appeal, energy, purchase)
		if !ok || score.Tanks[t.army] >= battle.MaxCommandedTanks || !t.place(kind, purchase) {
			return
		}
	}
}

// pick draws one of the kinds that the energy pays for, each as often as it appeals.
// It takes one that can't move only for want of any other.
func (t *turn) pick(appeal []int64, energy, purchase int64) (kind rules.KindID, ok bool) {
	var sum int64
	for i := range t.Kinds {
		if t.Kinds[i].Cost > energy {
			continue
		}
		sum += appeal[i]
		if !ok || appeal[i] > 0 && t.roll(sum, kindChoice, purchase<<8|int64(i)) < appeal[i] {
			kind, ok = rules.KindID(i), true
		}
	}
	return kind, ok
}

// appeal returns a weight for each kind.
func (t *turn) appeal() []int64 {
	met := make([]int64, len(t.Kinds))
	for _, enemy := range t.enemies {
		met[enemy.Kind]++
	}
	appeal := make([]int64, len(t.Kinds))
	for i := range t.Kinds {
		if t.Kinds[i].Pace == 0 {
			continue
		}
		odds := int64(50)
		if t.counters && len(t.enemies) > 0 {
			odds = 0
			for enemy, count := range met {
				if count > 0 {
					odds += count * t.odds(rules.KindID(i), rules.KindID(enemy))
				}
			}
			odds /= int64(len(t.enemies))
		}
		appeal[i] = 1 + odds*odds*odds*odds // a clear favourite, yet a mixed army
	}
	return appeal
}

// odds estimates, in per cent, how an army of one kind fares against an army of another that cost as much.
func (t *turn) odds(own, enemy rules.KindID) int64 {
	ours, theirs := t.effort(own, enemy), t.effort(enemy, own)
	return 100 * theirs / (ours + theirs)
}

// effort is what it takes one kind to destroy another: the time to close in and to shoot, weighed by the
// square of its cost, since an army's strength goes with the square of its numbers (Lanchester's law).
func (t *turn) effort(shooter, target rules.KindID) int64 {
	const longest = 600 * second // keeps the product within 64 bits
	kind := &t.Kinds[shooter]
	shots := int64((t.Kinds[target].Health-1)/kind.Damage + 1)
	closing := max(0, t.reach(target)-t.reach(shooter)) * second / max(1, t.way(shooter, second))
	return min(shots*int64(kind.ReloadTicks)+closing, longest) * kind.Cost * kind.Cost
}

// place buys a tank on a free spot, as far forward in the zone as it finds one.
func (t *turn) place(kind rules.KindID, purchase int64) bool {
	const tries = 32
	for try := range int64(tries) {
		y := int64(t.Arena().Min.Y) + t.size().Y/8 + t.roll(t.size().Y*3/4, placeChoice, purchase*tries+try)
		if t.command(battle.Command{Verb: battle.Buy, Kind: kind, At: t.at(t.Commander.ZoneDepth*(tries-try)/tries, y)}) {
			return true
		}
	}
	return false
}
