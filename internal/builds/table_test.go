package builds

import (
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestNoTwoBuildsShareANameOrAKey(t *testing.T) {
	for i, build := range Table {
		clashes := func(other Build) bool {
			return other.Mode == build.Mode || other.Key != "" && other.Key == build.Key
		}
		if slices.ContainsFunc(Table[:i], clashes) || build.Description == "" {
			t.Errorf("%+v clashes with an earlier row, or has no description", build)
		}
	}
}

func TestABuildRefusesRulesThatItDoesNotPlay(t *testing.T) {
	all := Table
	t.Cleanup(func() { Table = all })
	Table = []Build{
		{Mode: "simple"},
		{Mode: "driving", Plays: RuleSet{Movement: true}},
		{Mode: "full", Plays: AllRules},
	}

	simple := Engine{Mode: "simple"}
	if err := simple.Check(&battle.Setup{}); err != nil {
		t.Error(err)
	}
	for want, played := range map[string]rules.Rules{
		"plays only standing tanks, and in this battle they move; use driving or full": {Advancing: [2]bool{true}},
		"plays no abilities, and this battle has some; use full":                       {HasAbilities: true},
		"plays no walls, and this battle has some; use full":                           {Walls: []rules.Box{{}}},
	} {
		if err := simple.Check(&battle.Setup{Rules: played}); err == nil || err.Error() != "the simple build "+want {
			t.Errorf("got %v, want one that %s", err, want)
		}
	}
}

func TestEachFactorHasItsFourPairs(t *testing.T) {
	for factor, want := range map[Factor][]Pair{
		Layout: {
			{OOP, ECS}, {OOPParallel, Parallel},
			{TextbookOOP, TextbookECS}, {TextbookOOPParallel, TextbookParallel},
		},
		Algorithms: {
			{TextbookOOP, OOP}, {TextbookECS, ECS},
			{TextbookParallel, Parallel}, {TextbookOOPParallel, OOPParallel},
		},
		Threads: {
			{ECS, Parallel}, {OOP, OOPParallel},
			{TextbookECS, TextbookParallel}, {TextbookOOP, TextbookOOPParallel},
		},
	} {
		if got := Pairs(factor); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			t.Errorf("%s: got %v, want %v", factor, got, want)
		}
	}
}
