package ecs_test

import (
	"runtime"
	"slices"
	"testing"
	"weak"

	"metalrain/ecs"
)

func TestADeadEntityStaysDead(t *testing.T) {
	w := ecs.NewWorld()
	health, team := ecs.Use[Health](w), ecs.UseShared[Team](w)
	dead := spawnCounting(w, 1)[0]
	w.Despawn(dead)
	heir := w.Archetype(health).Spawn()

	for _, e := range []ecs.Entity{dead, {}} {
		w.Despawn(e)
		health.Add(e, 7)
		health.Remove(e)
		team.Set(e, "red")
		_, hasTeam := team.Get(e)
		if w.Alive(e) || health.Has(e) || hasTeam {
			t.Errorf("%v shows signs of life", e)
		}
	}
	if _, hasTeam := team.Get(heir); w.Len() != 1 || *health.Get(heir) != 0 || hasTeam {
		t.Errorf("changes to the dead reached %v, which has their slot", heir)
	}
}

func TestABatchGetsTheIDsThatSingleSpawnsWould(t *testing.T) {
	spawn := func(batch bool) (entities []ecs.Entity) {
		w := ecs.NewWorld()
		for _, e := range spawnCounting(w, 5)[1:4] {
			w.Despawn(e)
		}
		if batch {
			return w.Archetype().SpawnBatch(6).Entities()
		}
		for range 6 {
			entities = append(entities, w.Archetype().Spawn())
		}
		return entities
	}
	if batch, single := spawn(true), spawn(false); !slices.Equal(batch, single) {
		t.Errorf("batch %v, one by one %v", batch, single)
	}
}

func TestReserveEndsAllocation(t *testing.T) {
	const n = 5000
	w := ecs.NewWorld()
	movers, sleepers := w.Archetype(ecs.Use[Position](w)), w.Archetype(ecs.Use[Asleep](w))
	movers.Reserve(n)
	sleepers.Reserve(n)
	entities := make([]ecs.Entity, 0, 2*n)

	// AllocsPerRun does not count its first call, which must not do the growing.
	rounds := []int{1, n}
	allocations := testing.AllocsPerRun(1, func() {
		for range rounds[0] {
			entities = append(entities, movers.Spawn(), sleepers.Spawn())
		}
		for _, e := range entities {
			w.Despawn(e)
		}
		entities, rounds = entities[:0], rounds[1:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestComponentsHoldTheirPointersAndNoLonger(t *testing.T) {
	type Cargo struct{ Crate *[64]byte }
	w := ecs.NewWorld()
	cargo, asleep := ecs.Use[Cargo](w), ecs.Use[Asleep](w)
	entities := spawnCounting(w, 4)
	var crates []weak.Pointer[[64]byte]
	for _, e := range entities {
		cargo.Add(e, Cargo{new([64]byte)})
		crates = append(crates, weak.Make(cargo.Get(e).Crate))
	}

	asleep.Add(entities[0], Asleep{})
	w.Despawn(entities[1])
	cargo.Remove(entities[2])
	sched := newScheduler(t, w, ecs.Options{Workers: 1})
	sched.Add("sink", func(s *ecs.System) ecs.Run {
		cmds := s.Commands()
		return s.Once(func(c ecs.Chunk) { cmds.Despawn(c, entities[3]) })
	})
	sched.Run()

	runtime.GC()
	for i, crate := range crates {
		if held := crate.Value() != nil; held != (i == 0) {
			t.Errorf("crate %d held: %v", i, held)
		}
	}
	runtime.KeepAlive(w)
}

func TestMisuseNamesTheRemedy(t *testing.T) {
	w := ecs.NewWorld()
	health, team := ecs.Use[Health](w), ecs.UseShared[Team](w)
	wantPanic(t, func() { ecs.Use[Team](w) }, "Team", "UseShared")
	wantPanic(t, func() { ecs.UseShared[Health](w) }, "Health", "plain")
	wantPanic(t, func() { w.Archetype(team.Is("red"), team.Is("green")) }, "Team", "two values")
	wantPanic(t, func() { ecs.NewWorld().Archetype(health) }, "Health", "another world")
	wantPanic(t, func() { ecs.NewWorld().Query(health) }, "Health", "another world")
	wantPanic(t, func() { w.Archetype(health).SpawnBatch(-1) }, "-1 rows")
	wantPanic(t, func() { w.Archetype(health).Reserve(-1) }, "-1 rows")
}

func TestRowHoldsOneLivingEntity(t *testing.T) {
	w := ecs.NewWorld()
	entities := spawnCounting(w, 5)
	w.Despawn(entities[1])
	_, deadHasRow := w.Row(entities[1])
	row, alive := w.Row(entities[4])
	wantEqual(t, "alive", []bool{deadHasRow, alive}, []bool{false, true})
	wantEqual(t, "the row", ecs.Use[Health](w).In(row), []Health{4})
}
