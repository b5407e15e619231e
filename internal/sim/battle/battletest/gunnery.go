package battletest

import (
	"math/rand/v2"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// AddGunnery gives a random setup's kinds preferences, least ranges, bullet speeds and shells.
// It comes after whatever sets their ranges, and effects.Survey must follow.
func AddGunnery(random *rand.Rand, setup *battle.Setup) {
	r := &setup.Rules
	for i := range r.Kinds {
		kind := &r.Kinds[i]
		kind.Indirect = random.IntN(3) == 0
		kind.Stride = min(oneOf(random, 0, r.TankRadius/5, 2*r.TankRadius, 23*r.TankRadius), 83_333)
		kind.MinRange = oneOf(random, 0, 0, kind.Range/2)
		if kind.Range > 0 {
			kind.Prefer = randomPreference(random)
		} else {
			kind.MinRange = oneOf(random, 0, 7*r.TankRadius)
		}
	}
}

func randomPreference(random *rand.Rand) rules.Preference {
	return rules.Preference(random.IntN(len(rules.Preferences)))
}
