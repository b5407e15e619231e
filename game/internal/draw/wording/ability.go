// Package wording says in plain English what kinds, abilities and buffs do, going by their data:
// "every 2 s, slows enemies within 8". A designer's own description always comes first.
//
// ability.go words the triggers, effects.go what is done and to whom, buff.go the buffs and kind.go the kinds.
// Each of those has a fallback for a name that it doesn't know, so a new trigger or type of effect needs no line here.
package wording

import (
	"cmp"
	"slices"

	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/rules"
)

// Ability says when an ability of a kind goes off, and all that it does.
func Ability(r *rules.Rules, kind *rules.Kind, a *rules.Ability) string {
	w := writer{rules: r, kind: kind, explaining: true}
	does := cmp.Or(w.effects(a.Effects, firstTarget(a)), "does nothing")
	return cmp.Or(words.Prose(a.Description), words.Prose(w.occasion(a)+", "+does))
}

// gist is like Ability, but leaves out the occasion and the figures of buffs.
func gist(r *rules.Rules, kind *rules.Kind, a *rules.Ability) string {
	w := writer{rules: r, kind: kind}
	return cmp.Or(words.Prose(a.Description), w.effects(a.Effects, firstTarget(a)), words.Noun(a.Name))
}

// writer words one ability.
type writer struct {
	rules      *rules.Rules
	kind       *rules.Kind    // whose ability it is
	explaining bool           // whether buffs get their figures
	explained  []rules.BuffID // those that have had them
}

// Event says what sets an ability off, in a few words.
func Event(a *rules.Ability) string {
	switch a.Trigger {
	case rules.Start:
		return "at the start"
	case rules.EnemyInRange:
		return "with an enemy in range"
	case rules.Hit:
		return "on a hit"
	case rules.Death:
		return "on death"
	case rules.Damaged:
		return "when hurt"
	}
	return "on " + words.Noun(string(a.Trigger))
}

// firstTarget returns whom an ability's effects act on until one of them chooses.
func firstTarget(a *rules.Ability) targets {
	switch a.Trigger {
	case rules.Hit:
		return one("the tank hit")
	case rules.Damaged:
		return one("the attacker")
	default:
		return nobody
	}
}

// occasion says when an ability goes off, and how often.
func (w *writer) occasion(a *rules.Ability) string {
	event := Event(a)
	if a.Trigger == rules.EnemyInRange {
		event = w.nearness(a)
	}
	switch {
	case a.Trigger == rules.Start, a.Trigger == rules.Death:
		return event
	case a.SingleUse:
		return spaced("once", event)
	case a.Trigger == rules.EnemyInRange:
		return spaced("every "+words.Seconds(max(a.CooldownTicks, 1)), event)
	case a.CooldownTicks > 0:
		return event + ", at most every " + words.Seconds(a.CooldownTicks)
	}
	return event
}

// nearness says how near an enemy must be. That goes without saying if the ability has no limit, or if it only
// reaches enemies who are that near anyway.
func (w *writer) nearness(a *rules.Ability) string {
	within := cmp.Or(a.Range, w.kind.Range)
	implies := func(id rules.EffectID) bool {
		e := &w.rules.Effects[id]
		return e.Range == within && e.Mask.Enemies
	}
	if within == 0 || slices.ContainsFunc(a.Effects, implies) {
		return ""
	}
	return "with an enemy within " + words.Units(within)
}
