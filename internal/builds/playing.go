package builds

import (
	"fmt"
	"strings"

	"metalrain/internal/sim/battle"
)

// RuleSet says which battles a build plays.
type RuleSet struct {
	Movement  bool // advancing armies, commanders and knockback
	Abilities bool
	Walls     bool
	Gunnery   bool // a kind's prefer, minRange, indirect and bulletSpeed
	MostTanks int  // in a battle; 0 is no limit of its own
}

var (
	// AllRules is everything in docs/rules.md.
	AllRules = RuleSet{Movement: true, Abilities: true, Walls: true, Gunnery: true}
	// OriginalRules is tanks that stand and shoot on open ground. The limit is about where a tick of the textbook
	// radar, whose cost grows with the square of the tanks, begins to take a second.
	OriginalRules = RuleSet{MostTanks: 20_000}
)

// Playing returns the builds that can play a battle, in the table's order.
func Playing(setup *battle.Setup) []Mode {
	return modesWhere(func(build Build) bool { return build.obstacle(setup) == "" })
}

// Check returns why the build can't play a battle, and which can, or nil.
func (m Mode) Check(setup *battle.Setup) error {
	build, found := Find(m)
	if !found {
		return fmt.Errorf("there is no build called %q", m)
	}
	if obstacle := build.obstacle(setup); obstacle != "" {
		return fmt.Errorf("the %s build %s; use %s", m, obstacle, List(Playing(setup)))
	}
	return nil
}

// Check returns why the engine can't play a battle, or nil.
func (e Engine) Check(setup *battle.Setup) error {
	if err := e.Mode.Check(setup); err != nil {
		return err
	}
	if e.Radar == battle.Exhaustive && setup.Tanks() > battle.MaxExhaustiveTanks {
		return fmt.Errorf("the exhaustive radar takes at most %d tanks, and this battle has %d",
			battle.MaxExhaustiveTanks, setup.Tanks())
	}
	if e.Radar == battle.Exhaustive && setup.MostTanks() > battle.MaxExhaustiveTanks {
		return fmt.Errorf(`the exhaustive radar takes at most %d tanks, and summons can bring this battle to %d; `+
			`use the indexed radar, or a lower "armyLimit"`, battle.MaxExhaustiveTanks, setup.MostTanks())
	}
	return nil
}

// obstacle says what keeps the build from playing a battle, as the end of a sentence about it, or returns "".
func (b Build) obstacle(setup *battle.Setup) string {
	switch {
	case setup.Rules.HasAbilities && !b.Plays.Abilities:
		return "plays no abilities, and this battle has some"
	case setup.Rules.Mobile() && !b.Plays.Movement:
		return "plays only standing tanks, and in this battle they move"
	case len(setup.Rules.Walls) > 0 && !b.Plays.Walls:
		return "plays no walls, and this battle has some"
	case setup.Rules.Uses.Gunnery && !b.Plays.Gunnery:
		return `plays no kind with "prefer", "minRange", "indirect" or "bulletSpeed", and this battle has one`
	case b.Plays.MostTanks > 0 && setup.Tanks() > b.Plays.MostTanks:
		return fmt.Sprintf("takes at most %d tanks, and this battle has %d", b.Plays.MostTanks, setup.Tanks())
	}
	return ""
}

// List words a choice of builds: "oop, ecs or parallel".
func List(modes []Mode) string {
	var words strings.Builder
	for i, mode := range modes {
		switch i {
		case 0:
		case len(modes) - 1:
			words.WriteString(" or ")
		default:
			words.WriteString(", ")
		}
		words.WriteString(string(mode))
	}
	return words.String()
}
