// Package effects runs abilities and buffs, for every build that plays them. A tick's work has three steps:
//
//  1. Triggers and buffs that are due become casts (trigger.go).
//  2. Each cast runs its effects, which choose targets and make intents (runner.go). Nothing changes yet,
//     so casts may run in any order, or at once.
//  3. The intents are put in order and applied (intent.go).
//
// What step 3 sets off, such as a death or a new buff, is cast in the next tick. So a chain advances one link a tick.
// Summoned tanks wait in the battle's ledger, and join between two ticks (gate.go).
//
// Before a battle, survey.go works out which rules it uses, and work.go how much they can ask of a tick.
//
// Start with types.go, which lists the sorts of effect. Each has a small file of its own.
package effects

import (
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Type is one sort of effect.
type Type struct {
	Name    string
	Meaning string
	Fields  []string // the config's keys that it uses
	Chooses bool     // it sets the targets, where other types act on them
	Pushes  bool     // it moves tanks
	GoesOn  bool     // it chooses by going on from the targets before it
	Alone   bool     // it has no use for targets

	run  func(r *Runner, e *rules.Effect)
	show func(r *Runner, flash battle.Flash) // makes its flashes, if not in the usual way
}

// Types lists the sorts of effect. A new one is a file with its Type, and a line here.
var Types = []*Type{
	&targetCone,
	&targetCircle,
	&targetSelf,
	&targetChain,
	&damage,
	&heal,
	&knockback,
	&applyBuff,
	&removeBuffs,
	&taunt,
	&spawn,
}

// TypeOf returns the type of that name, or nil.
func TypeOf(name string) *Type {
	for _, t := range Types {
		if t.Name == name {
			return t
		}
	}
	return nil
}
