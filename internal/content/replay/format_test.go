package replay_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/content/replay"
	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The samples must play to these ends for ever. Those of one name have one config and the same commands.
var sampleEnds = map[string]string{
	"format1.json":            sampleEnd,
	"format1-advancing.json":  "red wins at tick 1425 with f1d85df743d554ec",
	"format1-commanders.json": "none wins at tick 1800 with 2010e8a96a5dbb0f",
	"format1-knockback.json":  "red wins at tick 576 with 0ce5573a1cebb125",
	"format2-advancing.json":  "red wins at tick 1343 with 9c8a78a8f5a20c80",
	"format2-commanders.json": "none wins at tick 1800 with b2125e8c86759323",
	"format2-knockback.json":  "red wins at tick 606 with c1411b29e2e4c6f3",
	"format2-orders.json":     "red wins at tick 1212 with adc85c256d3cf8d7",
	"format2-ground.json":     "none wins at tick 2400 with fda664ee0fa0a968",
	"format2-units.json":      "none wins at tick 1500 with cfaab5218fdd19eb",
}

func TestEveryFormatPlaysInEveryBuild(t *testing.T) {
	for name, want := range sampleEnds {
		r, err := replay.Load("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, mode := range builds.Playing(r.Config.Setup) {
			if got := play(read(t, name), mode); got != want {
				t.Errorf("%s in %s: %s", name, mode, got)
			}
		}
	}
}

// This is the way of a replay through --mode and --log, and through a bench.
func TestAReplayKeepsItsFormatInAnotherBuildAndWhenSavedAgain(t *testing.T) {
	for name, want := range sampleEnds {
		r, err := replay.Load("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		changed, err := r.Config.With(config.Request{Mode: "oop"})
		if err != nil {
			t.Fatal(err)
		}
		saved, err := replay.New(changed, &r.Script).Text()
		if err != nil {
			t.Fatal(err)
		}
		if got := play(string(saved), builds.OOP); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestTanksWhosePathsCrossArriveUnlessTheReplayIsOfFormat1(t *testing.T) {
	for format, fires := range map[int]bool{1: false, 2: true} {
		text := strings.Replace(read(t, "crossing.json"), `"format": 1`, fmt.Sprintf(`"format": %d`, format), 1)
		r, err := replay.Parse("crossing.json", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		m, err := match.FromScript(r.Config.Setup, &r.Script, builds.Engine{Mode: builds.ECS, Radar: battle.Indexed})
		if err != nil {
			t.Fatal(err)
		}
		for range 3600 {
			m.Step(nil)
		}
		if shots := m.Score().Shots; (shots > 0) != fires {
			t.Errorf("format %d: %d shots", format, shots)
		}
		m.Close()
	}
}
