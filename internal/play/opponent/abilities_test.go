package opponent_test

import (
	"fmt"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// Two kinds differ only in an ability, so how many of each it buys shows what it thinks of that.
func TestItValuesAbilitiesFromTheirData(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		effects string
		isGood  bool
	}{
		{"enemies, hurt", true},
		{"chain, hurt", true},
		{"enemies, burn", true},
		{"enemies, slow", true},
		{"friends, mend", true},
		{"friends, shield", true},
		{"summon", true},
		{"enemies, mend", false},
		{"enemies, shield, hurt, mend, mend", false},
	} {
		setup := configtest.MustParse(t, fmt.Sprintf(`{
			"commander": {"energy": 1000, "arena": [150, 200]},
			"kinds": {"balanced": {"range": 20}, "able": {"range": 20, "abilities": ["it"]},
				"hunter": {"cost": 900}, "light": {"cost": 900}, "drone": {"cost": 900, "health": 40}},
			"abilities": {"it": {"trigger": "enemyInRange", "cooldownSeconds": 2, "effects": %q}},
			"effects": {
				"enemies": {"type": "targetCircle", "range": 20},
				"friends": {"type": "targetCircle", "range": 20, "mask": ["friend"]},
				"chain": {"type": "targetChain", "range": 20, "jumps": 3},
				"hurt": {"type": "damage", "amount": 5}, "mend": {"type": "heal", "amount": 5},
				"summon": {"type": "spawn", "kind": "drone", "count": 1},
				"burn": {"type": "applyBuff", "buff": "burning"}, "slow": {"type": "applyBuff", "buff": "slowed"},
				"shield": {"type": "applyBuff", "buff": "shielded"}},
			"buffs": {
				"burning": {"ticks": 4, "tickSeconds": 0.5, "onTick": ["hurt", "burn"]},
				"slowed": {"ticks": 4, "tickSeconds": 0.5, "fireRateScale": 0.5},
				"shielded": {"ticks": 4, "tickSeconds": 0.5, "damageTakenScale": 0.5}}}`, c.effects)).Setup
		played := start(t, setup, builds.OOP)
		normal(setup, rules.Red, 1).Play(played)
		bought := map[string]int{}
		for _, command := range played.commands {
			if command.Verb == battle.Buy {
				bought[setup.Rules.Kinds[command.Kind].Name]++
			}
		}
		if prefers := bought["able"] > 2*bought["balanced"]; prefers != c.isGood {
			t.Errorf("with %q it bought %v", c.effects, bought)
		}
	}
}
