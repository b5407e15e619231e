package match

import (
	"fmt"

	"metalrain/internal/platform/memory"
	"metalrain/internal/sim/battle"
)

// Footprint is about how many bytes of memory a battle takes, with its bullets.
type Footprint struct {
	Build int64 // whichever build plays it
	State int64 // one copy of it, as Match.State makes
}

// What a tank takes in a State, with its bullets, and what movement and abilities add to that.
const (
	stateBytes  = 100
	motionBytes = 70
	statusBytes = 60
)

// FootprintOf estimates a battle's memory from the most tanks that it can have.
// A test holds the figures to what the builds really take.
func FootprintOf(setup *battle.Setup) Footprint {
	perTank := Footprint{Build: 300, State: stateBytes}
	if setup.Rules.Mobile() {
		perTank.Build += 190
		perTank.State += motionBytes
	}
	if setup.Rules.HasAbilities {
		perTank.Build += 110
		perTank.State += statusBytes
	}
	if setup.Rules.Uses.Summons {
		perTank.Build += 100 // tables that grow leave room to spare
	}
	tanks := int64(setup.MostTanks())
	return Footprint{Build: tanks * perTank.Build, State: tanks * perTank.State}
}

// EnsureRoom returns an error unless there is memory to play a battle. A build is made from a State, so for a moment
// both exist.
func EnsureRoom(setup *battle.Setup) error {
	footprint := FootprintOf(setup)
	return memory.Ensure(fmt.Sprintf("a battle of %d tanks", setup.MostTanks()), footprint.Build+footprint.State)
}
