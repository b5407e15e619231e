package config

import (
	"slices"
	"strings"

	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// checkKindNames holds the mixes and the kinds against each other.
func (c *checker) checkKindNames(root *value) {
	kinds := root.get("kinds")
	if len(kinds.all()) == 0 {
		return
	}
	known, used := names(kinds), map[string]bool{}
	for _, side := range rules.Armies {
		army := root.get(side.String())
		c.checkMix(army.get("mix"), known, used)
		for _, field := range army.get("fields").all() {
			c.checkMix(field.get("mix"), known, used)
		}
	}
	if !c.failed() {
		c.checkUnusedKinds(kinds, used)
	}
}

func (c *checker) checkMix(mix *value, known []string, used map[string]bool) {
	if mix == nil || mix.form == faulty || c.full() {
		return
	}
	weightless := true
	for _, weight := range mix.children {
		if _, ok := slices.BinarySearch(known, weight.name); !ok {
			c.report(weight.nameAt, "unknown kind %s; %s", weight.title(), suggest(weight.name, known))
		}
		used[weight.name] = true
		weightless = weightless && weight.form != faulty && weight.whole() == 0
	}
	if weightless {
		c.report(mix.at, `"mix" needs at least one kind with a weight above 0`)
	}
}

// checkUnusedKinds catches a change to "Hunter" or "ligth", which would make a new kind that never
// enters the battle, and so be lost without a word.
func (c *checker) checkUnusedKinds(kinds *value, used map[string]bool) {
	var untouched []string
	for _, kind := range kinds.children {
		if !kind.given() {
			untouched = append(untouched, kind.name)
		}
	}
	for _, kind := range kinds.children {
		numbered := strings.ContainsAny(kind.name, "0123456789") // "hunter2" is no slip
		if !kind.given() || used[kind.name] || numbered || len(untouched) == 0 {
			continue
		}
		if meant, edits := nearest(kind.name, untouched); edits <= 1 || sameLetters(kind.name, meant) {
			c.warn(kind.nameAt, "no mix uses the new kind %s, so it changes nothing; did you mean %q?", kind.title(), meant)
		}
	}
}

func sameLetters(a, b string) bool {
	sorted := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	return len(a) == len(b) && slices.Equal(sorted(a), sorted(b))
}

func names(table *value) []string {
	names := make([]string, len(table.children))
	for i, entry := range table.children {
		names[i] = entry.name
	}
	return names
}

// shares converts a checked mix. kinds are the names of all kinds, in order.
func shares(mix *value, kinds []string) []battle.Share {
	shares := make([]battle.Share, len(mix.children))
	for i, weight := range mix.children {
		kind, _ := slices.BinarySearch(kinds, weight.name)
		shares[i] = battle.Share{Kind: rules.KindID(kind), Weight: weight.whole()}
	}
	return shares
}
