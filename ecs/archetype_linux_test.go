package ecs_test

import (
	"runtime"
	"syscall"
	"testing"

	"metalrain/ecs"
)

func TestReserveLeavesMemoryUntouched(t *testing.T) {
	peakKB := func() int64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			t.Fatal(err)
		}
		return int64(usage.Maxrss) //nolint:unconvert // it is int32 on 32-bit systems
	}
	w := ecs.NewWorld()
	movers := w.Archetype(ecs.Use[Position](w), ecs.Use[Velocity](w))
	movers.Spawn()

	before := peakKB()
	movers.Reserve(10_000_000) // 560 MB with the entities and their records
	if grown := peakKB() - before; grown > 150_000 {
		t.Errorf("resident memory grew by %d kB", grown)
	}
	runtime.KeepAlive(w)
}
