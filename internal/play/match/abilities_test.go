package match_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/battle/battletest"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
)

// anyBattle is standing, advancing or between commanders, and half of the time among walls.
func anyBattle(random *rand.Rand) *battle.Setup {
	sort := random.IntN(3)
	if sort == 0 {
		return battletest.RandomCommanderSetup(random)
	}
	setup := battletest.RandomSetup(random, 60)
	if sort == 1 {
		battletest.Mobilize(random, setup)
	}
	battletest.AddWalls(random, setup, 6*random.IntN(2))
	return setup
}

func withGunnery(random *rand.Rand) *battle.Setup {
	setup := anyBattle(random)
	battletest.AddGunnery(random, setup)
	return surveyed(setup)
}

// surveyed takes all three kinds of a random setup to be in its battle.
func surveyed(setup *battle.Setup) *battle.Setup {
	effects.Survey(&setup.Rules, []rules.KindID{0, 1, 2})
	return setup
}

func withAbilities(random *rand.Rand) *battle.Setup {
	types := []string{"applyBuff", "applyBuff", "targetCircle", "damage"} // more often, so that chains form
	for _, t := range effects.Types {
		types = append(types, t.Name)
	}
	setup := anyBattle(random)
	if random.IntN(2) == 0 {
		battletest.AddGunnery(random, setup)
	}
	staysStanding := !setup.Rules.Mobile() && random.IntN(3) > 0
	if staysStanding {
		mobilizes := func(name string) bool { return name == "knockback" || name == "taunt" }
		types = slices.DeleteFunc(types, mobilizes)
	}
	battletest.AddAbilities(random, setup, types)
	if staysStanding {
		for i := range setup.Rules.Buffs {
			setup.Rules.Buffs[i].RangeScale = rules.Unscaled
		}
	}
	return surveyed(setup)
}

// playInLockstep plays a random battle in every engine, with random commands if it takes any, and shows each state.
func playInLockstep(t *testing.T, seed uint64, setUp func(*rand.Rand) *battle.Setup,
	look func(*battle.Setup, *battle.State),
) {
	t.Helper()
	all := newLockstep(t, seed, setUp)
	defer all.close()
	setup := all.matches[0].Setup()
	for tick := -100; tick < 280; tick++ {
		if setup.Rules.Commander != nil {
			all.command()
		}
		const mostBullets = 500 // comparing more would take most of the time
		if score := all.matches[0].Score(); tick >= 0 && !score.Over() && score.Bullets <= mostBullets {
			all.step()
			look(setup, all.matches[0].State())
		}
	}
}

func TestRandomGunsGiveOneBattle(t *testing.T) {
	var shells, bullets int
	for seed := range seeds(16) {
		playInLockstep(t, seed, withGunnery, func(setup *battle.Setup, state *battle.State) {
			for _, bullet := range state.Bullets {
				if setup.Rules.Kinds[bullet.Kind].Indirect {
					shells++
				} else {
					bullets++
				}
			}
		})
	}
	if min(shells, bullets) < 1000 && !testing.Short() {
		t.Errorf("only %d shells and %d bullets were seen, too few to prove much", shells, bullets)
	}
}

func TestRandomAbilitiesGiveOneBattle(t *testing.T) {
	seen := map[string]bool{}
	note := func(sight string, happens bool) { seen[sight] = seen[sight] || happens }
	for seed := range seeds(48) {
		playInLockstep(t, seed, withAbilities, func(setup *battle.Setup, state *battle.State) {
			r, score := &setup.Rules, state.Score
			summoned := score.Summoned[rules.Red] + score.Summoned[rules.Green]
			note("a death with abilities", len(state.Fallen) > 0)
			note("a wound in a standing battle", len(state.Wounds) > 0 && !r.Mobile())
			note("a summoned tank among walls", summoned > 0 && len(r.Walls) > 0)
			note("a summoned tank whose time was up", score.Expired != [2]int{})
			note("an id used again", r.Commander == nil && setup.Tanks()+summoned > int(score.LastID))
			for _, bullet := range state.Bullets {
				note("a boosted bullet", bullet.Boost != 0)
			}
			for _, tank := range state.Tanks {
				note("a buff", tank.Status != nil && len(tank.Status.Stacks) > 0)
				if !r.Arena().Contains(tank.Position) || r.InWall(tank.Position) {
					t.Fatalf("seed %d: tank %+v is off the free ground", seed, tank)
				}
			}
			if r.Commander == nil && len(state.Tanks) > setup.MostTanks() {
				t.Fatalf("seed %d: %d tanks, where the limit is %d", seed, len(state.Tanks), setup.MostTanks())
			}
		})
	}
	for sight, happened := range seen {
		if !happened && !testing.Short() {
			t.Errorf("no battle had %s", sight)
		}
	}
}
