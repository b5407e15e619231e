package match_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// BenchmarkBattle plays each battle from tick 1 in each build.
// It reports the mean and worst tick and each system's mean.
func BenchmarkBattle(b *testing.B) {
	const wholeBattle = 1 << 30
	for _, c := range []struct {
		name, file string
		radar      battle.Radar
		ticks      rules.Tick
	}{
		{"thesis-240", "thesis-240.json", battle.Exhaustive, wholeBattle},
		{"thesis-1700", "thesis-1700.json", battle.Exhaustive, wholeBattle},
		{"heavy-17000", "large/blocks-17000.json", battle.Exhaustive, 120},
		{"blocks-200k", "large/blocks-200k.json", battle.Indexed, 600},
		{"loose-200k", "large/loose-200k.json", battle.Indexed, 600},
		{"front-100k", "large/stripes-100k.json", battle.Indexed, 600},
		{"advance-100k", "large/advance-100k.json", battle.Indexed, 600},
		{"burn-100k", "large/burn-100k.json", battle.Indexed, 600},
		{"million", "large/stripes-1m.json", battle.Indexed, 600},
	} {
		setup := load(b, c.file)
		for _, mode := range builds.Playing(setup) {
			b.Run(c.name+"/"+string(mode), func(b *testing.B) {
				benchmarkBattle(b, setup, builds.Engine{Mode: mode, Radar: c.radar}, c.ticks)
			})
		}
	}
}

func benchmarkBattle(b *testing.B, setup *battle.Setup, engine builds.Engine, limit rules.Tick) {
	b.Helper()
	var total, worst time.Duration
	ticks := 0.0
	systems := map[string]time.Duration{}
	for b.Loop() {
		m := start(b, setup, engine)
		runtime.GC()
		for m.Score().Tick < limit && !m.Score().Over() {
			took := m.Step(nil)
			total += took
			worst = max(worst, took)
			ticks++
			for _, timing := range m.Timings() {
				systems[timing.Name] += timing.Took
			}
		}
		m.Close()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/ticks, "ms/tick")
	b.ReportMetric(worst.Seconds()*1000, "ms/worst")
	for name, took := range systems {
		b.ReportMetric(took.Seconds()*1000/ticks, name+"-ms")
	}
}

// BenchmarkMovement reports what moving costs beside standing, and two distant tanks beside none.
func BenchmarkMovement(b *testing.B) {
	charge, err := config.Load(config.Request{Preset: "million-charge"})
	if err != nil {
		b.Fatal(err)
	}
	b.Run("million-charge÷million", func(b *testing.B) {
		compareBattles(b, charge.Setup, load(b, "large/stripes-1m.json"))
	})

	distant := load(b, "large/distant-pair.json")
	alone := *distant
	for army := range alone.Armies {
		alone.Armies[army].Fields = alone.Armies[army].Fields[:1]
	}
	b.Run("distant-pair÷alone", func(b *testing.B) { compareBattles(b, distant, &alone) })
}

// BenchmarkWalls reports what the siege costs beside the same armies in the open.
func BenchmarkWalls(b *testing.B) {
	siege, err := config.Load(config.Request{Preset: "siege"})
	if err != nil {
		b.Fatal(err)
	}
	open := *siege.Setup
	open.Rules.Walls = nil
	compareBattles(b, siege.Setup, &open)
}

func compareBattles(b *testing.B, dear, cheap *battle.Setup) {
	b.Helper()
	var ticks [2][]time.Duration
	var total [2]time.Duration
	for b.Loop() {
		for i, setup := range []*battle.Setup{dear, cheap} {
			m := start(b, setup, builds.Engine{Mode: builds.Parallel, Radar: battle.Indexed})
			runtime.GC()
			for range 600 {
				took := m.Step(nil)
				ticks[i] = append(ticks[i], took)
				total[i] += took
			}
			m.Close()
		}
	}
	slices.Sort(ticks[0])
	mean := total[0] / time.Duration(len(ticks[0]))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean.Seconds()*1000, "ms/tick")
	b.ReportMetric(float64(total[0])/float64(total[1]), "ratio")
	b.ReportMetric(float64(ticks[0][len(ticks[0])*99/100-1])/float64(mean), "p99/mean")
}
