package wording

import (
	"strings"

	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/rules"
)

// targets are the tanks that effects act on: what they are called at first, and from then on.
type targets struct{ name, pronoun string }

func one(name string) targets     { return targets{name, "it"} }
func several(name string) targets { return targets{name, "them"} }

var (
	nobody targets
	itself = targets{"itself", "itself"}
	bearer = targets{"the bearer", "the bearer"} // of a buff
)

// crowd is the fewest tanks that are as good as all. A limit of that many goes unsaid.
const crowd = 50

// chosen words the targets that an effect chooses, given those before it.
func (w *writer) chosen(e *rules.Effect, before targets) targets {
	switch e.Type {
	case "targetSelf":
		if before == bearer {
			return bearer
		}
		return itself
	case "targetChain":
		chain := "a chain of up to " + words.Count(e.Jumps+1) + " " + w.masked(e.Mask, true)
		return several(chain + " within " + words.Units(e.Range) + " of each other")
	}
	if e.Range == 0 { // a type that is not known here, and has no keys to go by
		return several("its targets")
	}
	where := "within " + words.Units(e.Range)
	if e.Arc > 0 && e.Arc < 360 {
		where += " ahead"
	}
	if e.MaxResults == 1 {
		return one(spaced("the", e.Prefer.String(), w.masked(e.Mask, false), where))
	}
	var limit string
	switch {
	case e.MaxResults == 0, e.MaxResults >= crowd:
	case e.Prefer == rules.Nearest:
		limit = "up to " + words.Count(e.MaxResults)
	default:
		limit = "the " + words.Count(e.MaxResults) + " " + e.Prefer.String()
	}
	return several(spaced(limit, w.masked(e.Mask, true), where))
}

// masked names the tanks that a mask lets through, or one of them.
func (w *writer) masked(mask rules.Mask, many bool) string {
	noun, adjective := "tank", ""
	switch {
	case mask.Enemies && !mask.Friends:
		noun, adjective = "enemy", "enemy"
	case mask.Friends && !mask.Enemies:
		noun, adjective = "friend", "friendly"
	}
	if len(mask.Kinds) > 0 {
		var kinds []string
		for _, id := range mask.Kinds {
			kinds = append(kinds, w.rules.Kinds[id].Name)
		}
		noun = spaced(adjective, either(nouns(kinds)), "tank")
	}
	if many {
		return plural(noun)
	}
	return noun
}

// either joins alternatives, and sums up a long list.
func either(names []string) string {
	const most = 3
	if len(names) > most {
		return strings.Join(names[:most], " or ") + " or other"
	}
	return strings.Join(names, " or ")
}
