package spatial_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/battle/battletest"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// field is a random battle's tanks, both in an index and in a plain list that answers by brute force.
type field struct {
	random *rand.Rand
	rules  *rules.Rules
	tanks  []battle.Tank
	index  *spatial.Index
}

func newField(seed uint64, tanks int) *field {
	random := rand.New(rand.NewPCG(seed, 0))
	setup := battletest.RandomSetup(random, tanks)
	state := battle.Deploy(setup)
	return &field{random, &setup.Rules, state.Tanks, spatial.New(&setup.Rules, state)}
}

// newMovingField is newField for a battle in which tanks can move, after some of them have.
// They take no care of each other, so they also come to overlap and to share a spot.
func newMovingField(seed uint64, tanks int) *field {
	f := newField(seed, tanks)
	f.rules.HasKnockback = true
	f.index = spatial.New(f.rules, &battle.State{Tanks: f.tanks})
	for i := range f.tanks {
		tank, reach := &f.tanks[i], f.rules.TankRadius*int64(seed%4)
		step := rules.Vector{X: f.random.Int64N(2*reach+1) - reach, Y: f.random.Int64N(2*reach+1) - reach}
		tank.Position = f.rules.Arena().Nearest(tank.Position.Vector().Plus(step))
		if f.random.IntN(100) == 0 {
			tank.Position = f.anyTank().Position
		}
		f.index.Move(f.index.Slot(tank.ID), tank.Position)
	}
	for _, stage := range f.index.Refit() {
		stage.Do(0, stage.Items())
	}
	return f
}

func (f *field) seeker(tank battle.Tank) spatial.Seeker {
	return spatial.Seeker{Slot: f.index.Slot(tank.ID), Army: tank.Army, Kind: &f.rules.Kinds[tank.Kind]}
}

func (f *field) anyTank() battle.Tank { return f.tanks[f.random.IntN(len(f.tanks))] }

func (f *field) destroyOne() battle.Tank {
	dead := f.anyTank()
	f.tanks = slices.DeleteFunc(f.tanks, func(t battle.Tank) bool { return t.ID == dead.ID })
	f.index.Remove(f.index.Slot(dead.ID))
	return dead
}

func (f *field) army(side rules.Army) []battle.Tank {
	return slices.DeleteFunc(slices.Clone(f.tanks), func(t battle.Tank) bool { return t.Army != side })
}

// plainScan is the scan as docs/rules.md words it.
func (f *field) plainScan(tank battle.Tank, now rules.Tick) spatial.Slot {
	kind := &f.rules.Kinds[tank.Kind]
	friends, enemies := f.army(tank.Army), f.army(tank.Army.Enemy())
	square := func(t battle.Tank) int64 { return tank.Position.To(t.Position).Square() }
	slices.SortStableFunc(enemies, func(a, b battle.Tank) int { return cmp.Compare(square(a), square(b)) })
	var kept []rules.ID
	for _, enemy := range enemies {
		ray := f.rules.Ray(tank.Position.To(enemy.Position))
		blocks := func(friend battle.Tank) bool { return ray.BlockedBy(tank.Position.To(friend.Position)) }
		if len(kept) < kind.Precision && !f.hidden(tank.Position, enemy.Position) &&
			square(enemy) <= kind.RangeSquared() && !slices.ContainsFunc(friends, blocks) {
			kept = append(kept, enemy.ID)
		}
	}
	if len(kept) == 0 {
		return spatial.NoSlot
	}
	return f.index.Slot(kept[f.rules.Choose(tank.ID, now, len(kept))])
}

func (f *field) sweep(scanner *spatial.Scanner, tank battle.Tank, now rules.Tick) spatial.Slot {
	return scanner.Sweep(f.seeker(tank), now, func(ruler spatial.Ruler, contacts []spatial.Contact) []spatial.Contact {
		for _, enemy := range f.tanks {
			if enemy.Army != tank.Army {
				contacts = append(contacts, ruler.Measure(enemy.ID, enemy.Position))
			}
		}
		return contacts
	})
}

func TestBothRadarsFollowTheRules(t *testing.T) {
	t.Run("standing", func(t *testing.T) { compareRadars(t, 250, newField) })
	t.Run("moving", func(t *testing.T) { compareRadars(t, 250, newMovingField) })
}

func compareRadars(t *testing.T, seeds uint64, newField func(seed uint64, tanks int) *field) {
	t.Helper()
	var found, failed int
	for seed := range seeds {
		f := newField(seed, []int{30, 300, 1500}[seed%3])
		scanner := f.index.NewScanner()
		for now := rules.Tick(1); now < 60 && len(f.tanks) > 0; now++ {
			tank := f.anyTank()
			want := f.plainScan(tank, now)
			indexed := scanner.Find(f.seeker(tank), now)
			exhaustive := f.sweep(scanner, tank, now)
			if indexed != want || exhaustive != want {
				t.Fatalf("seed %d, tank %d: indexed %d, exhaustive %d, want %d",
					seed, tank.ID, indexed, exhaustive, want)
			}
			if want == spatial.NoSlot {
				failed++
			} else {
				found++
			}
			f.destroyOne()
		}
	}
	if min(found, failed) < 8*int(seeds) {
		t.Errorf("%d scans found a target and %d did not: too lopsided to prove much", found, failed)
	}
}

func TestAFailedScanStaysFailedUntilItsTankIsTold(t *testing.T) {
	var told int
	for seed := range uint64(60) {
		f := newField(seed, 400)
		scanner, asleep := f.index.NewScanner(), map[spatial.Slot]bool{}
		for _, tank := range f.tanks {
			asleep[f.index.Slot(tank.ID)] = scanner.Find(f.seeker(tank), 1) == spatial.NoSlot
		}
		for range min(5, len(f.tanks)) {
			dead := f.destroyOne()
			f.index.Concerned(f.index.Slot(dead.ID), dead.Army, func(s spatial.Slot) { asleep[s] = false; told++ })
		}
		for _, tank := range f.tanks {
			if asleep[f.index.Slot(tank.ID)] && f.sweep(scanner, tank, 2) != spatial.NoSlot {
				t.Fatalf("seed %d: tank %d sleeps through a target", seed, tank.ID)
			}
		}
	}
	if told == 0 {
		t.Error("no death concerned anybody")
	}
}
