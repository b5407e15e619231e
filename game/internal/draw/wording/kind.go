package wording

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"metalrain/game/internal/draw/words"
	"metalrain/internal/sim/rules"
)

// Summary says in a few words what sets a kind apart.
func Summary(r *rules.Rules, kind *rules.Kind) string {
	if own := words.Prose(kind.Description); own != "" {
		return own
	}
	var parts []string
	if kind.Indirect && !kind.Unarmed {
		parts = append(parts, "lobs shells over walls")
	}
	if kind.Prefer != rules.Nearest {
		parts = append(parts, "picks the "+kind.Prefer.String()+" enemy")
	}
	for _, id := range kind.Abilities {
		parts = append(parts, strings.TrimSuffix(gist(r, kind, &r.Abilities[id]), "."))
	}
	return words.Capital(words.Prose(cmp.Or(strings.Join(parts, "; "), gun(kind))))
}

// Kind returns all there is to say of a kind, a paragraph at a time: its description, its figures and its abilities.
func Kind(r *rules.Rules, kind *rules.Kind) []string {
	var lines []string
	if own := words.Prose(kind.Description); own != "" {
		lines = append(lines, own)
	}
	speed := words.Units(kind.Pace * rules.BeatsPerSecond)
	reach := Range(kind.MinRange, kind.Range)
	lines = append(lines,
		fmt.Sprintf("Health %s · range %s · speed %s", words.Count(int(kind.Health)), reach, speed),
		words.Capital(gun(kind)+manner(kind)),
	)
	if kind.NotForSale && r.Commander != nil {
		lines = append(lines, "Can't be bought")
	}
	for _, id := range kind.Abilities {
		a := &r.Abilities[id]
		lines = append(lines, words.Name(a.Name)+": "+Ability(r, kind, a))
	}
	return lines
}

// Range writes from how near to how far a gun reaches. A most of 0 is no limit.
func Range(least, most int64) string {
	switch {
	case least == 0 && most == 0:
		return "any"
	case least == 0:
		return words.Units(most)
	case most == 0:
		return "over " + words.Units(least)
	}
	return words.Units(least) + " to " + words.Units(most)
}

// Gunfire writes a gun's damage and the time between its shots.
func Gunfire(damage int32, reload rules.Tick) string {
	return words.Count(int(damage)) + " every " + words.Seconds(reload)
}

func gun(kind *rules.Kind) string {
	if kind.Unarmed {
		return "has no gun"
	}
	return "deals " + Gunfire(kind.Damage, kind.ReloadTicks)
}

// manner returns what is unusual in the way that a kind fights, to follow gun.
func manner(kind *rules.Kind) string {
	var text string
	if kind.Indirect && !kind.Unarmed {
		text += ", with shells that arc over friends and walls"
	}
	if kind.Stride > 0 && !kind.Unarmed {
		text += "; its shots fly at " + ShotSpeed(kind)
	}
	if kind.Prefer != rules.Nearest {
		text += "; picks the " + kind.Prefer.String() + " enemy"
	}
	return text
}

// ShotSpeed returns how many units a second a kind's own bullets fly. It is rounded, since the rules have rounded it.
func ShotSpeed(kind *rules.Kind) string {
	speed := float64(kind.Stride*rules.TicksPerSecond) / rules.Unit
	return words.Decimal(math.Round(10*speed) / 10)
}
