package config

import (
	"bytes"
	"maps"
	"slices"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
)

// warnOfUnused names what is defined in a valid config, but has no part in its battle.
func (c *checker) warnOfUnused(root *tree.Value) {
	c.warnOfUndeployed(root)
	c.warnOfUnlisted(root)
	for _, l := range keys.Links {
		if l.To == "effects" {
			for _, entry := range root.Get(l.From).All() {
				c.warnOfIdleChoice(entry.Get(l.Key).All(), root.Get("effects"))
			}
		}
	}
	for _, ability := range root.Get("abilities").All() {
		reach := ability.Get("range")
		trigger := ability.Get("trigger")
		if reach != nil && trigger.Text != inRangeTrigger {
			c.Warn(reach.At,
				`"range" does nothing with the trigger %s; give the range to the effect that chooses the targets`,
				trigger)
		}
	}
}

// warnOfIdleChoice names an effect whose targets nothing acts on. One that is seen or heard may be there for show.
func (c *checker) warnOfIdleChoice(listed []tree.Value, allEffects *tree.Value) {
	for i, name := range listed {
		effect := allEffects.Entry(name.Text)
		forShow := effect.Get("visual") != nil || effect.Get("sound") != nil
		if typeOf(effect).Chooses && !forShow && !usesTargets(listed[i+1:], allEffects) {
			c.Warn(name.At,
				"%s does nothing here: it chooses targets, and needs an effect that acts on them straight after it",
				&name)
		}
	}
}

// usesTargets reports whether a list of effects has a use for the targets that it begins with.
func usesTargets(listed []tree.Value, allEffects *tree.Value) bool {
	for _, name := range listed {
		if t := typeOf(allEffects.Entry(name.Text)); !t.Alone {
			return !t.Chooses || t.GoesOn
		}
	}
	return false
}

func (c *checker) warnOfUndeployed(root *tree.Value) {
	stock := tree.BuiltIn(`{}`)
	keys.Battle().Find("kinds").Shape.Check(c.Checker, &stock)
	var untouched []string
	for _, name := range stock.EntryNames() {
		if !root.Get("kinds").Entry(name).IsWritten() {
			untouched = append(untouched, name)
		}
	}
	kinds := root.Get("kinds").All()
	deployed := deployableKinds(root)
	for i := range kinds {
		entry := &kinds[i]
		// An exported sheet has the built-in kinds too, which is no mistake.
		if slices.Contains(deployed, entry) || sameSettings(entry, stock.Entry(entry.Name)) {
			continue
		}
		advice := `give it a weight above 0 in an army's "mix"`
		if root.Get("commander") != nil {
			advice = `it is not "forSale", so summon it with an effect of type "spawn"`
		}
		if meant, near := wording.Likely(entry.Name, untouched); near {
			advice += ", or did you mean " + wording.Quote(meant) + "?"
		}
		c.Warn(entry.NameAt, "the kind %s is never deployed; %s", wording.Quote(entry.Name), advice)
	}
}

func sameSettings(a, b *tree.Value) bool {
	return len(a.All()) == len(b.All()) && !slices.ContainsFunc(a.Children, func(own tree.Value) bool {
		other := b.Get(own.Name)
		return other == nil || !bytes.Equal(own.JSON(), other.JSON())
	})
}

// warnOfUnlisted names only the head of what is unused, since listing that brings in all that it leads to.
func (c *checker) warnOfUnlisted(root *tree.Value) {
	listed := map[*tree.Value]bool{}
	for _, l := range keys.Links {
		for _, entry := range root.Get(l.From).All() {
			for name := range entry.Get(l.Key).EachText() {
				listed[root.Get(l.To).Entry(name.Text)] = true
			}
		}
	}
	explained := reachable(root, "kinds", pointers(root.Get("kinds").All())...)
	// A head is an entry that nothing lists. Entries that list each other in a loop have none, so a second pass
	// names one entry of each such loop.
	for _, inALoop := range []bool{false, true} {
		for _, s := range keys.Sections()[1:] { // All but the kinds, which warnOfUndeployed covers.
			for _, entry := range pointers(root.Get(s.Name).All()) {
				if !explained[entry] && listed[entry] == inALoop {
					c.Warn(entry.NameAt, "the %s %s is never used; %s", s.Noun, wording.Quote(entry.Name),
						howToUse[s.Name])
					maps.Copy(explained, reachable(root, s.Name, entry))
				}
			}
		}
	}
}

var howToUse = map[string]string{
	"abilities": `list it in a kind's "abilities"`,
	"effects":   `list it in an ability's "effects"`,
	"buffs":     `apply it with an effect of type "applyBuff"`,
}

func pointers(values []tree.Value) []*tree.Value {
	all := make([]*tree.Value, len(values))
	for i := range values {
		all[i] = &values[i]
	}
	return all
}
