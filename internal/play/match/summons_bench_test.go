package match_test

import (
	"fmt"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

// BenchmarkSummons reports what a battle of 100,000 costs in which a tenth summon three drones every ten seconds,
// beside the same battle without.
func BenchmarkSummons(b *testing.B) {
	for _, stance := range []string{"advance", "hold"} {
		b.Run(stance, func(b *testing.B) {
			compareBattles(b, carrierBattle(b, stance, true), carrierBattle(b, stance, false))
		})
	}
}

// carrierBattle has ten kinds of carrier, which first launch a second apart. So every batch has work, which is the
// dearest case.
func carrierBattle(b *testing.B, stance string, summons bool) *battle.Setup {
	b.Helper()
	var mix, kinds, abilities, effects, buffs strings.Builder
	for i := range 10 {
		fmt.Fprintf(&mix, `, "carrier%d": 1`, i)
		if !summons {
			fmt.Fprintf(&kinds, `, "carrier%d": {}`, i)
			continue
		}
		fmt.Fprintf(&kinds, `, "carrier%[1]d": {"abilities": ["prepare%[1]d"]}`, i)
		fmt.Fprintf(&abilities, `, "prepare%[1]d": {"trigger": "start", "effects": ["self", "wait%[1]d"]}`, i)
		fmt.Fprintf(&effects, `, "wait%[1]d": {"type": "applyBuff", "buff": "delay%[1]d"}`, i)
		fmt.Fprintf(&buffs, `, "delay%[1]d": {"tickSeconds": %[1]d.5, "onExpire": ["launch", "repeat"]}`, i)
	}
	army := fmt.Sprintf(`{"tanks": 50000, "stance": %q, "mix": {"balanced": 30, "hunter": 30, "light": 30 %s}}`,
		stance, &mix)
	c, err := config.Parse("carriers.json", fmt.Appendf(nil, `{
		"red": %[1]s, "green": %[1]s, "layout": "stripes",
		"kinds": {"drone": {"health": 20, "damage": 5, "speed": 6, "mass": 30} %[2]s},
		"abilities": {%[3]s},
		"effects": {
			"self":   {"type": "targetSelf"},
			"launch": {"type": "spawn", "kind": "drone", "count": 3, "seconds": 10},
			"repeat": {"type": "applyBuff", "buff": "hangar"} %[4]s
		},
		"buffs": {"hangar": {"ticks": 1000, "tickSeconds": 10, "onTick": ["launch"]} %[5]s}
	}`, army, &kinds, strings.TrimPrefix(abilities.String(), ","), &effects, &buffs))
	if err != nil {
		b.Fatal(err)
	}
	return c.Setup
}
