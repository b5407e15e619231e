package hud

import (
	"fmt"
	"math"
	"slices"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/wording"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// fact is a row of the inspector. One with no value is a heading, and one with no name is only its note.
type fact struct {
	name, value string
	share       float64     // of a bar behind the row
	colour      sprite.Tint // of that bar
	note        string      // goes under the row, as far as there is room
}

// factsOf returns the inspector's rows. Those that come and go are last, so that the others keep their places.
// The cooldowns and the buffs are in timers.go.
func factsOf(seen *session.Inspection, r *rules.Rules, now rules.Tick) []fact {
	tank := &seen.Tank
	kind := &r.Kinds[tank.Kind]
	if tank.Health <= 0 {
		return []fact{{name: "Health", value: "destroyed"}}
	}
	health := words.Count(int(tank.Health)) + " of " + words.Count(int(kind.Health))
	facts := []fact{
		{note: words.Prose(kind.Description)},
		{name: "Health", value: health, share: float64(tank.Health) / float64(kind.Health), colour: kit.Accent},
	}
	if seen.Expires > 0 {
		left := float64(seen.Expires-now) / rules.TicksPerSecond
		facts = append(facts, fact{name: "Time left", value: fmt.Sprintf("%.1f s", left)})
	}
	speed := func(pace int64) string { return words.Units(pace * rules.BeatsPerSecond) }
	facts = append(facts,
		fact{name: "Damage", value: describeDamage(r, tank)},
		fact{name: "Range", value: wording.Range(kind.MinRange, session.RangeOf(r, tank))},
		fact{name: "Speed", value: describeScaled(speed(r.Pace(kind, tank.Status)), speed(kind.Pace))},
		fact{name: "Mass, cost", value: words.Count(int(kind.Mass)) + ", " + words.Count(kind.Cost)},
	)
	target := fact{name: "Target", value: "none"}
	if t := seen.Target; t != nil {
		distance := float64(tank.Position.To(t.Position).Length()) / rules.Unit
		target.value = fmt.Sprintf("%s, %.0f away", words.Name(r.Kinds[t.Kind].Name), distance)
	}
	facts = append(append(facts, gunnery(kind)...), target)
	return slices.Concat(facts, cooldowns(tank, r, now), buffs(tank.Status, r, now), scales(r, tank))
}

// describeScaled adds its kind's figure to a tank's own, if they differ.
func describeScaled(own, usual string) string {
	if own == usual {
		return own
	}
	return own + " of " + usual
}

// gunnery has a row for each thing that is unusual in how a kind aims and fires.
func gunnery(kind *rules.Kind) []fact {
	var facts []fact
	if kind.Indirect && !kind.Unarmed {
		facts = append(facts, fact{name: "Fires", value: "shells, over walls"})
	}
	if kind.Stride > 0 && !kind.Unarmed {
		facts = append(facts, fact{name: "Shot speed", value: wording.ShotSpeed(kind)})
	}
	if kind.Prefer != rules.Nearest {
		facts = append(facts, fact{name: "Prefers", value: "the " + kind.Prefer.String()})
	}
	return facts
}

// describeDamage gives the damage and the rate of fire with the tank's buffs. While one silences it, the rate is its
// kind's.
func describeDamage(r *rules.Rules, tank *battle.Tank) string {
	kind := &r.Kinds[tank.Kind]
	damage := kind.Damage
	if tank.Status != nil {
		damage = r.Harm(damage, r.Boost(tank.Status), &rules.Status{})
	}
	if kind.Unarmed {
		return words.Count(int(damage)) + ", no gun"
	}
	if reload, fires := reloadTicks(r, kind, tank.Status); fires {
		return wording.Gunfire(damage, reload)
	}
	return wording.Gunfire(damage, kind.ReloadTicks)
}

// scales has a row for each thing that a tank's buffs change, taken together.
// It asks the rules about a probe of round figures, so that their arithmetic is not written again here.
func scales(r *rules.Rules, tank *battle.Tank) []fact {
	status := tank.Status
	if status == nil {
		return nil
	}
	probe := &rules.Kind{Pace: rules.Unscaled, Range: rules.Unscaled, ReloadTicks: 1000 * rules.Unscaled}
	var facts []fact
	add := func(name string, scale int64) {
		if scale != rules.Unscaled {
			facts = append(facts, fact{name: name, value: wording.Change(scale)})
		}
	}
	add("Damage taken", int64(r.Harm(rules.Unscaled, 0, status)))
	add("Damage dealt", rules.Unscaled+int64(r.Boost(status)))
	add("Range", int64(math.Sqrt(float64(r.RangeSquared(probe, status)))))
	add("Speed", r.Pace(probe, status))
	if reload, fires := reloadTicks(r, probe, status); fires {
		add("Fire rate", int64(math.Round(rules.Unscaled*float64(probe.ReloadTicks)/float64(reload))))
	}
	return facts
}
