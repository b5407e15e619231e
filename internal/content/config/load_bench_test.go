package config_test

import (
	"fmt"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/sim/rules"
)

// BenchmarkManyFields parses 100,000 fields of one tank each, as an editor might save them.
func BenchmarkManyFields(b *testing.B) {
	text := []byte(`{"red": {"fields": [`)
	for i := range 100_000 {
		text = fmt.Appendf(text, `{"tanks": 1, "rows": 1, "origin": [%d, %d], "step": [3, 3]},`, -30-i%500*3, i/500*3)
	}
	text = append(text, "]}}"...)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := config.Parse("many.json", text); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkAMillionTanksAndTheMostWalls looks for every tank among the walls.
func BenchmarkAMillionTanksAndTheMostWalls(b *testing.B) {
	text := []byte(walled(`"red": {"tanks": 500000}, "green": {"tanks": 500000}`, town(rules.MaxWalls)...))
	for b.Loop() {
		if _, err := config.Parse("town.json", text); err != nil {
			b.Fatal(err)
		}
	}
}
