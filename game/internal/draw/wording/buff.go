package wording

import (
	"slices"
	"strings"

	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/rules"
)

// mostExplained is how many buffs one ability explains, each once. Buffs may apply each other or themselves, and this
// is what brings the wording to an end.
const mostExplained = 3

// buff words the giving of a buff: "slows them for 2 s (speed −50%)".
func (w *writer) buff(id rules.BuffID, whom string) string {
	b := &w.rules.Buffs[id]
	text := "applies " + words.Name(b.Name) + " to " + whom
	if slices.Contains(w.explained, id) || len(w.explained) == mostExplained {
		return text
	}
	if verb := verbFor(b); verb != "" {
		text = verb + " " + whom
	}
	if !w.explaining {
		return text
	}
	w.explained = append(w.explained, id)
	text += " for " + words.Decimal(float64(b.Ticks)*float64(b.IntervalTicks)/rules.TicksPerSecond) + " s"
	if figures := w.figures(b); len(figures) > 0 {
		text += " (" + strings.Join(figures, ", ") + ")"
	}
	return text
}

// verbFor returns a word for the main thing that a buff does, or "" if there is none.
func verbFor(b *rules.Buff) string {
	switch {
	case b.DamageTakenScale < rules.Unscaled:
		return "shields"
	case b.DamageScale > rules.Unscaled:
		return "enrages"
	case b.DamageTakenScale > rules.Unscaled:
		return "marks"
	case b.Aura&rules.Burning != 0:
		return "burns"
	case b.RangeScale > rules.Unscaled:
		return "boosts"
	case b.SpeedScale == 0:
		return "stops"
	case b.FireScale == 0:
		return "silences"
	case min(b.SpeedScale, b.FireScale) < rules.Unscaled:
		return "slows"
	case min(b.DamageScale, b.RangeScale) < rules.Unscaled:
		return "weakens"
	case max(b.SpeedScale, b.FireScale) > rules.Unscaled:
		return "quickens"
	}
	return ""
}

// figures lists all that a buff does.
func (w *writer) figures(b *rules.Buff) []string {
	var all []string
	for _, s := range []struct {
		name  string
		scale int64
	}{
		{"damage taken", b.DamageTakenScale},
		{"damage", b.DamageScale},
		{"range", b.RangeScale},
		{"speed", b.SpeedScale},
		{"fire rate", b.FireScale},
	} {
		if s.scale != rules.Unscaled {
			all = append(all, s.name+" "+Change(s.scale))
		}
	}
	for _, step := range []struct {
		effects []rules.EffectID
		when    string
	}{
		{b.OnApply, "at once"},
		{b.OnTick, "every " + words.Seconds(b.IntervalTicks)},
		{b.OnExpire, "at the end"},
	} {
		if does := w.effects(step.effects, bearer); does != "" {
			all = append(all, does+" "+step.when)
		}
	}
	if b.MaxStacks > 1 {
		all = append(all, "stacks "+words.Count(b.MaxStacks)+" times")
	}
	return all
}

// Change writes what a scale in thousandths does: 500 is "−50%".
func Change(scale int64) string {
	percent := 100 * float64(scale-rules.Unscaled) / rules.Unscaled
	if percent < 0 {
		return "−" + words.Decimal(-percent) + "%"
	}
	return "+" + words.Decimal(percent) + "%"
}
