package config

import (
	"slices"
	"strings"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// checkReferences holds the tables against each other. It passes over what is faulty, and checks all the rest.
func (c *checker) checkReferences(root *tree.Value) {
	for _, l := range keys.Links {
		for _, entry := range root.Get(l.From).All() {
			for name := range entry.Get(l.Key).EachText() {
				c.checkLink(root, l, name)
			}
		}
	}
	tags := buffTags(root)
	for _, effect := range root.Get("effects").All() {
		for word := range effect.Get("mask").EachText() {
			c.checkMaskWord(word, root.Get("kinds"))
		}
		for tag := range effect.Get("tags").EachText() {
			if _, found := slices.BinarySearch(tags, tag.Text); !found && !c.Full() {
				advice := wording.SuggestOr(tag.Text, tags, `put it in a buff's "tags"`)
				c.Report(tag.At, "no buff has the tag %s; %s", tag, advice)
			}
		}
	}
	for _, kind := range root.Get("kinds").All() {
		c.checkRanges(&kind)
	}
	for _, ability := range root.Get("abilities").All() {
		c.checkTargets(&ability, root.Get("effects"))
	}
}

func (c *checker) checkLink(root *tree.Value, l keys.Link, name *tree.Value) {
	table := root.Get(l.To)
	if table == nil || table.Form == tree.Faulty || table.Entry(name.Text) != nil || c.Full() {
		return
	}
	advice := wording.SuggestOr(name.Text, table.EntryNames(), "define it in "+wording.Quote(l.To))
	if l.To == "effects" && effects.TypeOf(name.Text) != nil {
		advice = `that is a type; give "effects" an entry with that "type", and list the entry's name here`
	}
	if strings.ContainsAny(name.Text, ";\n") {
		advice = "the names in a list have commas between them"
	}
	for _, other := range keys.Links {
		if other.To != l.To && root.Get(other.To).Entry(name.Text) != nil {
			advice = "that name is in " + wording.Quote(other.To) + ", and this needs one from " + wording.Quote(l.To)
		}
	}
	c.Report(name.At, "unknown %s %s; %s", l.Noun, name, advice)
}

// armyWords gives the proper word for each way to name an army in a mask.
var armyWords = map[string]string{
	keys.EnemyWord:  keys.EnemyWord,
	"enemies":       keys.EnemyWord,
	keys.FriendWord: keys.FriendWord,
	"friends":       keys.FriendWord,
	"friendly":      keys.FriendWord,
	"ally":          keys.FriendWord,
	"allies":        keys.FriendWord,
}

func (c *checker) checkMaskWord(word, kinds *tree.Value) {
	army := armyWords[strings.ToLower(word.Text)]
	isKind := kinds.Entry(word.Text) != nil
	if !isKind && army != "" {
		word.Text = army
	}
	switch {
	case word.Text == army && kinds.Entry(army) != nil:
		c.Report(word.At, "%s in a mask is an army, but is also the name of a kind; rename the kind", word)
	case !isKind && army == "" && len(kinds.All()) > 0 && !c.Full():
		known := append([]string{keys.EnemyWord, keys.FriendWord}, kinds.EntryNames()...)
		c.Report(word.At, "unknown army or kind %s; %s", word, wording.Suggest(word.Text, known))
	}
}

func buffTags(root *tree.Value) (tags []string) {
	for _, buff := range root.Get("buffs").All() {
		for tag := range buff.Get("tags").EachText() {
			tags = append(tags, tag.Text)
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// checkTargets reports an ability that acts before it has chosen on whom.
// After a hit or damage there is a target already, as there is for the effects of a buff.
func (c *checker) checkTargets(ability, allEffects *tree.Value) {
	trigger := rules.Trigger(ability.Get("trigger").TextOrEmpty())
	if trigger == "" || trigger == rules.Hit || trigger == rules.Damaged {
		return
	}
	var choosers []string
	for _, t := range effects.Types {
		if t.Chooses && (trigger != rules.Death || t.Name != selfType) {
			choosers = append(choosers, t.Name)
		}
	}
	why := "the trigger " + wording.Quote(string(trigger)) + " chooses none"
	for _, name := range ability.Get("effects").All() {
		switch t := typeOf(allEffects.Entry(name.TextOrEmpty())); {
		case t == nil:
			why = "" // already reported, and it may be the one that chooses
		case trigger == rules.Death && t.Name == selfType:
			why = wording.Quote(name.Text) + " chooses the tank itself, which is dead"
		case t.Alone:
		case t.Chooses:
			why = ""
		case why != "":
			c.Report(name.At, "%s in the ability %s has no targets chosen: %s; put an effect of type %s before it",
				&name, ability.Title(), why, wording.Either(choosers))
			return
		}
	}
}

const selfType = "targetSelf"

// typeOf returns a checked effect's type, or nil if the effect or its type is faulty.
func typeOf(effect *tree.Value) *effects.Type {
	return effects.TypeOf(effect.Get("type").TextOrEmpty())
}
