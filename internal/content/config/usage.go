package config

import (
	"slices"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tree"
	"metalrain/internal/sim/rules"
)

// deployableKinds returns the kinds that can enter the battle: those that are deployed, and those that they summon.
func deployableKinds(root *tree.Value) []*tree.Value {
	deployed := deployedKinds(root)
	summoned := reachable(root, "kinds", deployed...)
	return slices.DeleteFunc(pointers(root.Get("kinds").All()), func(kind *tree.Value) bool {
		return !summoned[kind] && !slices.Contains(deployed, kind)
	})
}

// deployedKinds returns the kinds that need no summons to enter the battle.
// Between commanders those are the ones for sale, and otherwise those that a mix gives a weight.
func deployedKinds(root *tree.Value) (kinds []*tree.Value) {
	weighted := map[string]bool{}
	for _, side := range rules.Armies {
		for _, mix := range mixesOf(root.Get(side.String())) {
			for _, weight := range mix.All() {
				weighted[weight.Name] = weighted[weight.Name] || weight.Whole() > 0
			}
		}
	}
	all := root.Get("kinds").All()
	for i := range all {
		enters := weighted[all[i].Name]
		if root.Get("commander") != nil {
			enters = all[i].Get("forSale").IsTrue()
		}
		if enters {
			kinds = append(kinds, &all[i])
		}
	}
	return kinds
}

func kindIDs(root *tree.Value, kinds []*tree.Value) (ids []rules.KindID) {
	for _, kind := range kinds {
		id, _ := root.Get("kinds").Index(kind.Name)
		ids = append(ids, rules.KindID(id))
	}
	return ids
}

// mixesOf returns the mixes that an army's tanks are drawn from.
func mixesOf(army *tree.Value) (mixes []*tree.Value) {
	shared := army.Get("fields") == nil
	for _, field := range army.Get("fields").All() {
		if own := field.Get("mix"); own != nil {
			mixes = append(mixes, own)
		} else {
			shared = true
		}
	}
	if shared {
		mixes = append(mixes, army.Get("mix"))
	}
	return mixes
}

// reachable returns the abilities, effects, buffs and summoned kinds that some entries of a table lead to.
func reachable(root *tree.Value, table string, entries ...*tree.Value) map[*tree.Value]bool {
	reached := map[*tree.Value]bool{}
	var follow func(table string, entry *tree.Value)
	follow = func(table string, entry *tree.Value) {
		for _, l := range keys.Links {
			if l.From != table {
				continue
			}
			for name := range entry.Get(l.Key).EachText() {
				if next := root.Get(l.To).Entry(name.Text); next != nil && !reached[next] {
					reached[next] = true
					follow(l.To, next)
				}
			}
		}
	}
	for _, entry := range entries {
		follow(table, entry)
	}
	return reached
}
