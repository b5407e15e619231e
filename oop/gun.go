package oop

import (
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

type gun struct {
	reload rules.Reload
	strike spatial.Strike // how a shot at the target ends; every shot at it flies the same way
}

// update fires at the owner's target once the gun is loaded.
func (g *gun) update(w *worker, owner *tank, now rules.Tick) {
	if !w.rules.Fire(&g.reload, now, owner.kind, owner.status()) {
		return
	}
	course := w.rules.Shot(owner.kind, owner.position, owner.target.position, now)
	w.index.Shoot(&g.strike, &course, owner.kind, owner.army.enemy.side, owner.target.slot)
	w.fired = append(w.fired, bullet{
		due:     now + g.strike.After,
		shooter: owner.id,
		army:    owner.army.side,
		kind:    owner.kindID,
		boost:   w.rules.Boost(owner.status()),
		course:  course,
		strike:  g.strike,
	})
}
