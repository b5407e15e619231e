package oop

import (
	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// armoury runs the abilities and buffs of a battle that has any.
type armoury struct {
	triggerLoop, castLoop *threads.Loop
	watched               bool // whether a window wants this tick's flashes

	// What the workers have found in this tick, gathered.
	hits    []effects.Hit
	casts   []effects.Cast
	intents []effects.Intent
}

// powers is a tank's own part of that.
type powers struct {
	due    rules.Tick // nothing is set off before then
	status rules.Status
}

func newArmoury(f *battlefield) *armoury {
	for _, w := range f.workers {
		w.runner = effects.NewRunner(f.rules, f.index, lookup{f})
	}
	return &armoury{triggerLoop: f.loopOverTanks((*worker).trigger), castLoop: f.loop((*worker).cast)}
}

// lookup implements effects.Tanks.
type lookup struct{ field *battlefield }

func (l lookup) Kind(t spatial.Slot) rules.KindID    { return l.field.bySlot[t].kindID }
func (l lookup) Health(t spatial.Slot) rules.Health  { return l.field.bySlot[t].health }
func (l lookup) Status(t spatial.Slot) *rules.Status { return l.field.bySlot[t].status() }

// update is the abilities phase. It reports whether any tank was hurt.
func (a *armoury) update(f *battlefield, impacts *battle.Impacts) (hurt bool) {
	a.triggerLoop.Run(f.tankCount())
	a.gatherCasts(f)
	a.watched = impacts != nil
	a.castLoop.Run(len(a.casts))
	a.gatherIntents(f, impacts)
	a.intents = effects.Record(a.intents, &f.ledger, &f.score, f.index)
	if f.rules.Commander != nil {
		effects.Tally(f.ledger.Dealt, a.intents, f.index)
	}
	for i := range a.intents {
		intent := &a.intents[i]
		hurt = f.bySlot[intent.Target].undergo(f, intent, impacts) || hurt
	}
	return hurt
}

// trigger sets off the abilities and buffs whose time has come.
func (w *worker) trigger(tanks []*tank) {
	now := w.score.Tick
	for _, t := range tanks {
		if t.powers.due <= now {
			self := effects.Tank{ID: t.id, Slot: t.slot, Army: t.army.side, Kind: t.kindID, Status: t.status()}
			w.casts, t.powers.due = w.runner.Wake(w.casts, self, now)
		}
	}
}

// gatherCasts collects the workers' casts, and adds those of this tick's hits and the last tick's deaths and
// wounds. The hits are no parallel loop, since two may share a cooldown.
func (a *armoury) gatherCasts(f *battlefield) {
	a.casts, a.hits = a.casts[:0], a.hits[:0]
	for _, w := range f.workers {
		a.casts = append(a.casts, w.casts...)
		a.hits = append(a.hits, w.abilityHits...)
		w.casts, w.abilityHits = w.casts[:0], w.abilityHits[:0]
	}
	a.casts = f.workers[0].runner.React(a.casts, a.hits, f.fallen, &f.ledger, f.score.Tick)
	f.fallen = f.fallen[:0]
}

// cast runs the effects of some casts. They change nothing yet, but leave their intents in the worker's runner.
func (w *worker) cast(start, end int) {
	for i := start; i < end; i++ {
		w.runner.Run(&w.armoury.casts[i], w.armoury.watched)
	}
}

// gatherIntents collects the workers' intents in the order in which they are applied, and shows their flashes.
func (a *armoury) gatherIntents(f *battlefield, impacts *battle.Impacts) {
	a.intents = a.intents[:0]
	for _, w := range f.workers {
		a.intents = append(a.intents, w.runner.Intents...)
		for _, flash := range w.runner.Flashes {
			impacts.Show(flash)
		}
		w.runner.Reset()
	}
	effects.Sort(a.intents)
}

// status returns nil in a battle without abilities.
func (t *tank) status() *rules.Status {
	if t.powers == nil {
		return nil
	}
	return &t.powers.status
}

func (t *tank) undergo(f *battlefield, intent *effects.Intent, impacts *battle.Impacts) (hurt bool) {
	parts := effects.Parts{Kind: t.kindID, Health: &t.health, Motion: t.motion, Status: t.status()}
	switch outcome := intent.Apply(f.rules, parts, f.score.Tick); outcome {
	case effects.Pushed:
		t.resting = false
	case effects.Buffed:
		t.powers.due = 0
	case effects.Taunted:
		t.retarget(f.index, f.bySlot[f.index.Slot(intent.Caster)])
	case effects.Expired:
		f.score.Expired[t.army.side]++
		f.noteHarm(t, true, impacts)
	case effects.Hurt, effects.Destroyed:
		f.noteHarm(t, outcome == effects.Destroyed, impacts)
		return true
	}
	return false
}
