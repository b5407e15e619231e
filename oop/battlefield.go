// Package oop plays the battle as a graph of objects, tuned for a million tanks: tanks that own a radar and a gun,
// and bullets in flight. The builds oop and oop-parallel are this code with one worker and with many.
//
// It makes the same decisions with the same index as package systems. What differs is storage and traversal. To find
// the tanks that have work in a tick, it visits each object and reads its due tick, where the ECS searches a column.
//
// Open battlefield.go first: Step is a tick. tank.go is what each tank does in it, and worker.go says what an object
// may change while other workers are busy with other objects.
package oop

import (
	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// battlefield owns the objects, and is what they ask about each other.
type battlefield struct {
	*threads.Team
	workers []*worker

	rules   *rules.Rules
	index   *spatial.Index
	score   battle.Score
	antenna antenna

	armies       [2]*army
	bySlot       []*tank
	bullets      []*bullet
	spareBullets []*bullet // kept for reuse, so that firing doesn't allocate
	dead         []*tank   // destroyed in this tick

	tankLoop, bulletLoop, deathLoop *threads.Loop

	traffic *traffic      // nil if nobody can move
	staff   *staff        // nil in a battle without commanders
	armoury *armoury      // nil in a battle without abilities
	gate    *effects.Gate // nil in a battle without summons
	fallen  []battle.Fallen
	ledger  battle.Ledger
}

// Step computes the next tick.
func (f *battlefield) Step(impacts *battle.Impacts) {
	f.BeginTick()
	f.score.Tick++
	var drove, hurt bool
	if f.traffic != nil {
		f.Phase("drive", func() { drove = f.traffic.update(f) })
	}
	f.Phase("tanks", f.updateTanks)
	flew := len(f.bullets) > 0
	f.Phase("bullets", f.updateBullets)
	if f.armoury != nil {
		f.Phase("abilities", func() { hurt = f.armoury.update(f, impacts) })
	}
	f.Phase("damage", func() {
		f.dealDamage(impacts)
		f.bury()
	})
	f.score.Bullets = len(f.bullets)
	if terms := f.rules.Commander; terms != nil && f.score.Tick.IsBeat() {
		f.score.Contest(terms, f.score.Tick, f.index.Presence)
	}
	f.score.Judge(f.rules, drove || flew || hurt, f.fallen)
	battle.Reinforce(f.rules, f)
	f.gate.Admit(f)
}

// updateTanks is the radar and fire phases. No scan depends on a shot, so one visit to each tank serves both.
func (f *battlefield) updateTanks() {
	f.tankLoop.Run(f.tankCount())
	for _, w := range f.workers {
		for i := range w.fired {
			f.launch(&w.fired[i])
		}
		f.score.Shots += int64(len(w.fired))
		w.fired = w.fired[:0]
	}
}

func (w *worker) updateTanks(tanks []*tank) {
	now := w.score.Tick
	for _, t := range tanks {
		if t.due <= now {
			t.update(w, now)
		}
	}
}

func (f *battlefield) updateBullets() {
	f.bulletLoop.Run(len(f.bullets))
	for _, w := range f.workers {
		for _, b := range w.landed {
			f.retire(b)
		}
		w.landed = w.landed[:0]
	}
}

// Score returns the battle's totals.
func (f *battlefield) Score() battle.Score { return f.score }
