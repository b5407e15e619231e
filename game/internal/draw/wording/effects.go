package wording

import (
	"slices"
	"strings"

	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// effects words a list of effects, given whom they act on to begin with. It returns "" if they do nothing.
func (w *writer) effects(list []rules.EffectID, whom targets) string {
	var deeds []string
	for _, id := range list {
		e := &w.rules.Effects[id]
		switch sort := effects.TypeOf(e.Type); {
		case sort != nil && sort.Chooses:
			whom = w.chosen(e, whom)
		case e.Type == "spawn":
			deeds = append(deeds, w.summons(e))
		case sort != nil && sort.Alone:
			deeds = append(deeds, "uses "+words.Noun(e.Type))
		case whom != nobody:
			deeds = append(deeds, w.deed(e, whom.name))
			whom.name = whom.pronoun
		}
	}
	return words.List(deeds)
}

// deed says what an effect does to its targets.
func (w *writer) deed(e *rules.Effect, whom string) string {
	switch e.Type {
	case "damage":
		return spaced("deals", w.amount(e), to(whom))
	case "heal":
		return spaced("restores", w.amount(e), "health", to(whom))
	case "knockback":
		if e.Force < 0 {
			return "pulls " + whom
		}
		return "pushes " + whom
	case "applyBuff":
		return w.buff(e.Buff, whom)
	case "removeBuffs":
		return "frees " + whom + " from " + words.List(nouns(e.Tags)) + " buffs"
	case "taunt":
		return "taunts " + whom
	}
	return "uses " + words.Noun(e.Type) + " on " + whom
}

// to says who gets damage or health. Within a buff, its bearer goes without saying.
func to(whom string) string {
	if whom == bearer.name {
		return ""
	}
	return "to " + whom
}

func (w *writer) amount(e *rules.Effect) string {
	if e.Amount == 0 {
		return words.Count(int(w.kind.Damage))
	}
	return words.Count(int(e.Amount))
}

// summons only names the kind, which has its own place in the legend. So a kind may summon itself.
func (w *writer) summons(e *rules.Effect) string {
	name := words.Noun(w.rules.Kinds[e.Kind].Name)
	if e.Count > 1 {
		name = plural(name)
	}
	text := "summons " + words.Count(e.Count) + " " + name
	if e.LifeTicks > 0 {
		text += " for " + words.Seconds(e.LifeTicks)
	}
	return text
}

// plural knows the regular endings of English, and leaves alone a name that doesn't end in one of its letters.
func plural(noun string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case noun == strings.TrimRight(noun, "abcdefghijklmnopqrstuvwxyz"):
		return noun
	case endsIn("s", "x", "z", "ch", "sh") && !endsIn("mech"):
		return noun + "es"
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

func nouns(identifiers []string) []string {
	all := make([]string, len(identifiers))
	for i, identifier := range identifiers {
		all[i] = words.Noun(identifier)
	}
	return all
}

// spaced joins the parts that aren't empty.
func spaced(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
