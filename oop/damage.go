package oop

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// hit is damage that waits for the end of the flight phase, so that every bullet meets the same tanks.
type hit struct {
	victim *tank
	damage int32
	by     rules.KindID // the shooter's
}

// dealDamage is no parallel loop, since two hits may share a victim.
func (f *battlefield) dealDamage(impacts *battle.Impacts) {
	for _, w := range f.workers {
		for _, hit := range w.hits {
			f.noteHarm(hit.victim, hit.victim.health.Take(hit.damage), impacts)
		}
		if f.rules.Commander != nil {
			for _, hit := range w.hits {
				f.ledger.Dealt.Add(hit.victim.army.enemy.side, hit.by, hit.damage)
			}
		}
		f.score.Hits += int64(len(w.hits))
		w.hits = w.hits[:0]
	}
}

func (f *battlefield) noteHarm(t *tank, fatal bool, impacts *battle.Impacts) {
	if fatal {
		f.dead = append(f.dead, t)
	}
	if impacts != nil {
		impacts.Note(battle.Impact{Victim: t.id, Army: t.army.side, Kind: t.kindID, Position: t.position, Fatal: fatal})
	}
}

// bury takes the destroyed tanks off the field, and then alerts the tanks that their deaths concern.
func (f *battlefield) bury() {
	for _, t := range f.dead {
		f.index.Remove(t.slot)
		t.army.dismiss(t)
		f.score.Tanks[t.army.side]--
		if f.armoury != nil && f.rules.Has(t.kindID, rules.Death) {
			fallen := battle.Fallen{ID: t.id, Army: t.army.side, Kind: t.kindID, Position: t.position}
			f.fallen = append(f.fallen, fallen)
		}
	}
	f.deathLoop.Run(len(f.dead))
	f.dead = f.dead[:0]
	for _, w := range f.workers {
		for _, t := range w.alerted {
			t.alert()
		}
		w.alerted = w.alerted[:0]
	}
}

// findConcerned only lists the tanks, since two deaths may concern the same one.
func (w *worker) findConcerned(start, end int) {
	for _, t := range w.dead[start:end] {
		w.index.Concerned(t.slot, t.army.side, func(other spatial.Slot) {
			w.alerted = append(w.alerted, w.bySlot[other])
		})
	}
}
