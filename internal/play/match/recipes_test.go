package match_test

import (
	"slices"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

var oneThread = builds.Engine{Mode: builds.ECS, Radar: battle.Indexed}

// redsLead plays 20 seconds, and returns by how much red's health is ahead of green's.
func redsLead(t *testing.T, setup *battle.Setup) (lead int32) {
	t.Helper()
	m := start(t, setup, oneThread)
	playTo(m, 20*rules.TicksPerSecond)
	for tank := range m.Tanks() {
		if tank.Army == rules.Red {
			lead += tank.Health
		} else {
			lead -= tank.Health
		}
	}
	return lead
}

func TestRedDoesWorseWithoutARecipesTrick(t *testing.T) {
	_, configs := configsIn(t, "designing-tanks.md")
	const tutorialSteps = 3
	for _, text := range configs[tutorialSteps:] {
		c, err := config.Parse("recipe.json", text)
		if err != nil {
			t.Fatal(err)
		}
		with := redsLead(t, c.Setup)
		r := &c.Setup.Rules
		var kinds []rules.KindID
		for id := range r.Kinds {
			r.Kinds[id].Abilities, r.Kinds[id].Prefer = nil, rules.Nearest
			kinds = append(kinds, rules.KindID(id))
		}
		effects.Survey(r, kinds)
		if without := redsLead(t, c.Setup); with <= without {
			t.Errorf("%s\nred leads by %d health, and by %d without the trick", text, with, without)
		}
	}
}

func TestEveryUnitOfTheArsenalIsSeenAtWork(t *testing.T) {
	setup := configtest.MustLoad(t, config.Request{Preset: "arsenal"}).Setup
	m := start(t, setup, oneThread)
	type sight struct{ visual, sound string }
	seen := map[sight]int{}
	for !m.Finished() {
		impacts := battle.Impacts{Area: setup.Rules.Arena(), Flashes: make([]battle.Flash, 0, 100)}
		m.Step(&impacts)
		for _, flash := range impacts.Flashes {
			seen[sight{flash.Visual, flash.Sound}]++
		}
	}
	for _, effect := range setup.Rules.Effects {
		if times := seen[sight{effect.Visual, effect.Sound}]; effect.Visual != "" && times < 10 {
			t.Errorf("%s is seen only %d times", effect.Name, times)
		}
	}
}

func TestTheSeedDecidesWhoWinsTheArsenal(t *testing.T) {
	setup := configtest.MustLoad(t, config.Request{Preset: "arsenal"}).Setup
	var winners []battle.Winner
	for seed := range int64(6) {
		setup.Rules.Seed = seed
		m := start(t, setup, oneThread)
		playTo(m, 2*60*rules.TicksPerSecond)
		winners = append(winners, m.Score().Winner)
	}
	slices.Sort(winners)
	if want := []battle.Winner{battle.GreenWins, battle.RedWins}; !slices.Equal(slices.Compact(winners), want) {
		t.Errorf("after two minutes the winners are %q, want both armies and nothing else", winners)
	}
}
