package replay

import (
	"fmt"
	"math"
	"slices"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// form is the keys that a verb takes beside "tick", "army" and "do".
type form struct{ needs, allows []string }

var forms = map[battle.Verb]form{
	battle.Buy:        {needs: []string{"kind", "at"}},
	battle.Move:       {needs: []string{"tank", "at"}, allows: []string{"speed", "queued"}},
	battle.AttackMove: {needs: []string{"tank", "at"}, allows: []string{"speed", "queued"}},
	battle.Attack:     {needs: []string{"tank", "target"}, allows: []string{"queued"}},
	battle.Hold:       {needs: []string{"tank"}, allows: []string{"queued"}},
	battle.Stop:       {needs: []string{"tank"}},
	battle.Rally:      {needs: []string{"at"}},
	battle.NoRally:    {},
}

func (f form) takes(key string) bool {
	return slices.Contains(f.needs, key) || slices.Contains(f.allows, key)
}

// pacePerSpeed turns units a second into thousandths of a unit a beat.
const pacePerSpeed = rules.Unit / rules.BeatsPerSecond

// setCommand writes down those parts of a command that its verb has a use for.
func (e *entry) setCommand(c battle.Command, kinds []rules.Kind) {
	e.Army, e.Do = c.Army.String(), c.Verb
	form := forms[c.Verb]
	if form.takes("kind") {
		e.Kind = kinds[c.Kind].Name
	}
	if form.takes("tank") {
		e.Tank = new(c.Tank)
	}
	if form.takes("at") {
		e.At = &[2]float64{float64(c.At.X) / rules.Unit, float64(c.At.Y) / rules.Unit}
	}
	if form.takes("target") {
		e.Target = new(c.Target)
	}
	if form.takes("speed") && c.Pace > 0 {
		e.Speed = new(float64(c.Pace) / pacePerSpeed)
	}
	if form.takes("queued") && c.Queued {
		e.Queued = new(true)
	}
}

// checkKeys returns an error if the entry lacks a key that its verb needs, or has one that it doesn't take.
func (e entry) checkKeys() error {
	form, known := forms[e.Do]
	if !known {
		return mustBe("do")
	}
	for _, key := range []struct {
		name  string
		given bool
	}{
		{"kind", e.Kind != ""}, {"tank", e.Tank != nil}, {"at", e.At != nil},
		{"target", e.Target != nil}, {"speed", e.Speed != nil}, {"queued", e.Queued != nil},
	} {
		switch {
		case key.given && !form.takes(key.name):
			return fmt.Errorf("%q takes no %q", e.Do, key.name)
		case !key.given && slices.Contains(form.needs, key.name):
			return fmt.Errorf("%q needs %q: %s", e.Do, key.name, entryKeys[key.name])
		}
	}
	return nil
}

func (e entry) command(kinds []rules.Kind) (battle.Command, error) {
	army := slices.IndexFunc(rules.Armies[:], func(a rules.Army) bool { return a.String() == e.Army })
	if army < 0 {
		return battle.Command{}, mustBe("army")
	}
	if err := e.checkKeys(); err != nil {
		return battle.Command{}, err
	}
	kind := slices.IndexFunc(kinds, func(k rules.Kind) bool { return k.Name == e.Kind })
	at, pace := orZero(e.At), orZero(e.Speed)*pacePerSpeed
	switch {
	case e.Kind != "" && kind < 0:
		return battle.Command{}, fmt.Errorf("the replay's config has no kind %.40q", e.Kind)
	case max(math.Abs(at[0]), math.Abs(at[1])) > rules.FieldLimit/rules.Unit:
		return battle.Command{}, mustBe("at")
	case e.Speed != nil && (pace < 1 || pace > battle.MaxPace):
		return battle.Command{}, mustBe("speed")
	}
	return battle.Command{
		Army:   rules.Armies[army],
		Verb:   e.Do,
		Kind:   rules.KindID(max(kind, 0)),
		Tank:   orZero(e.Tank),
		At:     rules.Point{X: int32(math.Round(at[0] * rules.Unit)), Y: int32(math.Round(at[1] * rules.Unit))},
		Target: orZero(e.Target),
		Pace:   int64(math.Round(pace)),
		Queued: orZero(e.Queued),
	}, nil
}

func orZero[T any](given *T) (value T) {
	if given != nil {
		value = *given
	}
	return value
}
