package ecs_test

import (
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"metalrain/ecs"
)

type (
	Position struct{ X, Y float64 }
	Velocity struct{ X, Y float64 }
	Health   int
	Asleep   struct{}
	Team     string
	Hit      struct {
		Target ecs.Entity
		Damage Health
	}
)

var workerCounts = []int{1, 2, 3, 16}

// slowClock makes every loop look costly, so that even a few rows are split.
func slowClock() func() time.Duration {
	var readings atomic.Int64
	return func() time.Duration { return time.Duration(readings.Add(1)) * 50 * time.Microsecond }
}

func newScheduler(tb testing.TB, w *ecs.World, options ecs.Options) *ecs.Scheduler {
	tb.Helper()
	s := ecs.NewScheduler(w, options)
	tb.Cleanup(s.Close)
	return s
}

// atEachWorkerCount gives test a new world, and a scheduler that splits every loop.
func atEachWorkerCount(t *testing.T, test func(t *testing.T, w *ecs.World, sched *ecs.Scheduler)) {
	t.Helper()
	for _, workers := range workerCounts {
		t.Run(fmt.Sprint(workers, " workers"), func(t *testing.T) {
			w := ecs.NewWorld()
			test(t, w, newScheduler(t, w, ecs.Options{Workers: workers, Clock: slowClock()}))
		})
	}
}

// spawnCounting spawns n entities whose Health counts from 0.
func spawnCounting(w *ecs.World, n int, parts ...ecs.Part) []ecs.Entity {
	health := ecs.Use[Health](w)
	rows := w.Archetype(append(parts, health)...).SpawnBatch(n)
	for i := range health.In(rows) {
		health.In(rows)[i] = Health(i)
	}
	return append([]ecs.Entity(nil), rows.Entities()...)
}

func idle(*ecs.System) ecs.Run { return ecs.Run{} }

func panicOf(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

func wantPanic(t *testing.T, f func(), words ...string) {
	t.Helper()
	wantWords(t, panicOf(f), words...)
}

// wantWords checks the first line only, since a stack can hold any word.
func wantWords(t *testing.T, got any, words ...string) {
	t.Helper()
	line, _, _ := strings.Cut(fmt.Sprint(got), "\n")
	for _, word := range words {
		if !strings.Contains(line, word) {
			t.Errorf("got %q, want it to mention %q", line, word)
		}
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
