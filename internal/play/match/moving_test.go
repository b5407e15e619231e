package match_test

import (
	"math/rand/v2"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/play/match"
	"metalrain/internal/play/verify"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/battle/battletest"
	"metalrain/internal/sim/rules"
)

// lockstep is one battle in every engine, and once more in a match that keeps being rebuilt from its State.
type lockstep struct {
	t       *testing.T
	seed    uint64
	random  *rand.Rand
	engines []builds.Engine
	matches []*match.Match
	runners []verify.Runner
	steps   int
}

func newLockstep(t *testing.T, seed uint64, setUp func(*rand.Rand) *battle.Setup) *lockstep {
	t.Helper()
	all := &lockstep{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 3))}
	setup := setUp(all.random)
	all.engines = allEngines(setup)
	for _, engine := range append(all.engines, all.engines[0]) {
		m := start(t, setup, engine)
		all.matches = append(all.matches, m)
		all.runners = append(all.runners, m)
	}
	return all
}

func (all *lockstep) step() {
	all.t.Helper()
	if engines := all.engines; all.random.IntN(8) == 0 {
		if err := all.matches[len(engines)].Switch(engines[all.random.IntN(len(engines))]); err != nil {
			all.t.Fatal(err)
		}
	}
	if err := verify.Step(all.runners); err != nil {
		all.t.Fatalf("seed %d: %v", all.seed, err)
	}
	validate(all.t, all.seed, all.matches[all.steps%len(all.matches)]) // one at a time, since it is slow
	all.steps++
}

// command gives every match the same random command, and reports whether they took it.
func (all *lockstep) command() bool {
	all.t.Helper()
	first := all.matches[0]
	c := battletest.RandomCommand(all.random, &first.Setup().Rules, first.Score())
	obeyed := first.Command(c) == nil
	for _, m := range all.matches[1:] {
		if err := m.Command(c); (err == nil) != obeyed {
			all.t.Fatalf("seed %d: %s alone answers %+v with %v", all.seed, nameOf(m.Engine()), c, err)
		}
	}
	return obeyed
}

func (all *lockstep) close() {
	for _, m := range all.matches {
		m.Close()
	}
}

func advancing(random *rand.Rand) *battle.Setup {
	setup := battletest.RandomSetup(random, 120)
	battletest.Mobilize(random, setup)
	return setup
}

func TestAdvancingArmiesGiveOneBattle(t *testing.T) {
	var hits int64
	for seed := range seeds(24) {
		all := newLockstep(t, seed, advancing)
		for range 330 {
			all.step()
		}
		hits += all.matches[0].Score().Hits
		all.close()
	}
	if hits < 50*int64(seeds(24)) {
		t.Errorf("only %d hits, too few to prove much", hits)
	}
}

func TestRandomCommandsGiveOneBattle(t *testing.T) {
	obeyed := 0
	seen := map[string]bool{}
	for seed := range seeds(60) {
		all := newLockstep(t, seed, battletest.RandomCommanderSetup)
		for range 150 {
			all.command()
		}
		for range 400 {
			all.step()
			if all.command() {
				obeyed++
			}
			r, state := &all.matches[0].Setup().Rules, all.matches[0].State()
			noteSights(seen, state)
			for _, tank := range state.Tanks {
				misplaced := !r.Arena().Contains(tank.Position) || r.InWall(tank.Position)
				if misplaced || state.Score.Energy(r, tank.Army) < 0 {
					t.Fatalf("seed %d: tank %+v is off the free ground or was bought on credit", seed, tank)
				}
			}
		}
		all.close()
	}
	if obeyed < 20*int(seeds(60)) {
		t.Errorf("only %d commands were obeyed, too few to prove much", obeyed)
	}
	for sight, happened := range seen {
		if !happened {
			t.Errorf("no match had %s", sight)
		}
	}
}

// noteSights marks what is happening in a match, of all that the random ones must cover to prove anything.
func noteSights(seen map[string]bool, state *battle.State) {
	note := func(sight string, happens bool) { seen[sight] = seen[sight] || happens }
	note("a tank on its way", len(state.Arrivals) > 0)
	for _, control := range state.Score.Points {
		note("a contested point", control.Contested)
	}
	note("a point that pays", state.Score.Earned != [2]int64{})
	note("a rally point", state.Score.Rallies[rules.Red].Set)
	for _, tank := range state.Tanks {
		if orders := tank.Orders; orders.Busy() {
			order := orders.Queue[0]
			note("a queue", len(orders.Queue) > 1)
			note("a halted attack-move", order.Task == rules.Assault && orders.Halted)
			note("a pursuit", order.Task == rules.Pursue && !orders.Halted)
			note("a quarry under fire", order.Task == rules.Pursue && tank.Target == order.Quarry)
			note("a hold", orders.Firm())
		}
	}
}

// The builds keep different caches once tanks could move, and this holds those against the ones for a standing battle.
func TestTanksThatCouldMoveButDoNotKeepTheirChecksums(t *testing.T) {
	for seed := range seeds(40) {
		standing := battletest.RandomSetup(rand.New(rand.NewPCG(seed, 4)), 200)
		stuck := *standing
		stuck.Rules.Advancing = [2]bool{true, true} // their pace is 0
		engines := allEngines(&stuck)
		engine := engines[int(seed)%len(engines)]
		want, got := start(t, standing, engine), start(t, &stuck, engine)
		for range 300 {
			want.Step(nil)
			got.Step(nil)
			if got.Checksum() != want.Checksum() || got.Score() != want.Score() {
				t.Fatalf("seed %d: %s differs at tick %d", seed, nameOf(engine), got.Score().Tick)
			}
		}
	}
}

// seeds returns how many random cases to try.
func seeds(most uint64) uint64 {
	if testing.Short() {
		return most / 8
	}
	return most
}
