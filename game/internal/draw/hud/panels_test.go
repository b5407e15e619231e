package hud

import (
	"path/filepath"
	"slices"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func arsenal(t *testing.T) *config.Config {
	t.Helper()
	c, err := config.Load(config.Request{Preset: "arsenal"})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func kindCalled(r *rules.Rules, name string) rules.KindID {
	return rules.KindID(slices.IndexFunc(r.Kinds, func(k rules.Kind) bool { return k.Name == name }))
}

func TestTheInspectorsRows(t *testing.T) {
	r := &arsenal(t).Setup.Rules
	const burn, freeze, now = 0, 1, 100
	seen := session.Inspection{
		Tank: battle.Tank{Kind: kindCalled(r, "nova"), Health: 120, Status: &rules.Status{
			Ready:  []rules.Tick{now + 15},
			Stacks: []rules.Stack{{Buff: freeze, Left: 1, Due: now + 6}, {Buff: burn, Left: 3, Due: now + 30}},
		}},
		Target: &battle.Tank{ID: 7, Kind: kindCalled(r, "medic"), Position: rules.Point{X: 3000, Y: 4000}},
	}
	var rows []string
	for _, f := range factsOf(&seen, r, now) {
		rows = append(rows, f.name+": "+f.value)
	}
	for _, want := range []string{
		"Health: 120 of 300", "Damage: 40, no gun", "Speed: 1.6 of 4", "Target: Medic, 5 away",
		"Radar: ready", "Fire nova: 0.25 s", "Burn: 1.50 s", "Freeze: 0.10 s",
		"Speed: −60%", "Fire rate: −50%",
	} {
		if !slices.Contains(rows, want) {
			t.Errorf("%q lacks %q", rows, want)
		}
	}
}

func TestTheInspectorsGunGoesByItsBuffs(t *testing.T) {
	r := &arsenal(t).Setup.Rules
	const freeze = 1
	seen := session.Inspection{Tank: battle.Tank{
		Kind:   kindCalled(r, "balanced"),
		Health: 1,
		Status: &rules.Status{Stacks: []rules.Stack{{Buff: freeze, Left: 1, Due: 6}}},
	}}
	for scale, want := range map[int64]fact{
		rules.Unscaled / 2: {name: "Damage", value: "25 every 4 s"},
		0:                  {name: "Gun", value: "silenced"},
	} {
		r.Buffs[freeze].FireScale = scale
		if facts := factsOf(&seen, r, 0); !slices.Contains(facts, want) {
			t.Errorf("%v lacks %v", facts, want)
		}
	}
}

func TestTheInspectorShowsScalesGunneryAndTimeLeft(t *testing.T) {
	r := &rules.Rules{
		Kinds: []rules.Kind{{
			Health: 9, Damage: 40, ReloadTicks: 60, Range: 20_000, MinRange: 5000,
			Indirect: true, Prefer: rules.Weakest,
		}},
		Buffs: []rules.Buff{{
			Ticks: 1, IntervalTicks: 60,
			SpeedScale: 1000, FireScale: 1000, RangeScale: 1500, DamageScale: 2000, DamageTakenScale: 500,
		}},
		Uses: rules.Uses{RangeScales: true, DamageScales: true},
	}
	status := &rules.Status{Stacks: []rules.Stack{{Left: 1}}}
	facts := factsOf(&session.Inspection{Tank: battle.Tank{Health: 1, Status: status}, Expires: 190}, r, 100)
	for name, value := range map[string]string{
		"Time left": "1.5 s", "Damage": "80 every 1 s", "Range": "5 to 30", "Fires": "shells, over walls",
		"Prefers": "the weakest", "Damage taken": "−50%", "Damage dealt": "+100%",
	} {
		if !slices.Contains(facts, fact{name: name, value: value}) {
			t.Errorf("%v lacks %s: %s", facts, name, value)
		}
	}
}

func TestProblemsAreListedWithoutTheirFolder(t *testing.T) {
	folder := filepath.Join("far", "away")
	got := listProblems(filepath.Join(folder, "a.json")+":1:2: unknown key sead\nno place", folder, 26)
	want := []problemLine{{"a.json:1:2: ", "unknown key "}, {"", "  sead"}, {"", "no place"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
