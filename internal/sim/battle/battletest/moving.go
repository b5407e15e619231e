package battletest

import (
	"math/rand/v2"

	"metalrain/internal/sim/battle"
)

// Mobilize gives a random setup's kinds a pace and a mass, and makes one army or both advance.
func Mobilize(random *rand.Rand, setup *battle.Setup) {
	r := &setup.Rules
	r.Advancing = oneOf(random, [2]bool{true, true}, [2]bool{true, false}, [2]bool{false, true})
	for i := range r.Kinds {
		kind := &r.Kinds[i]
		kind.Pace = oneOf(random, 0, 1, r.TankRadius/3, r.TankRadius, 5*r.TankRadius)
		kind.Mass = oneOf[int32](random, 1, 100, 100, 1_000_000)
		kind.Range = oneOf(random, 0, r.TankRadius, 3*r.TankRadius, 9*r.TankRadius, 30*r.TankRadius)
	}
}
