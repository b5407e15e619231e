package replay

import (
	"errors"
	"fmt"
	"strconv"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// entry is an event as the file has it: with names for numbers, and lengths in the config's units.
type entry struct {
	Tick     *rules.Tick `json:"tick"`
	Army     string      `json:"army,omitzero"`
	Do       battle.Verb `json:"do,omitzero"`
	Kind     string      `json:"kind,omitzero"`
	Tank     *rules.ID   `json:"tank,omitzero"`
	At       *[2]float64 `json:"at,omitzero"`
	Target   *rules.ID   `json:"target,omitzero"`
	Speed    *float64    `json:"speed,omitzero"`
	Queued   *bool       `json:"queued,omitzero"`
	Checksum string      `json:"checksum,omitzero"`
}

// entryKeys says what each of an entry's keys takes.
var entryKeys = map[string]string{
	"tick":     "a whole number from 0 up, without quotes or a decimal point",
	"army":     `"red" or "green"`,
	"do":       `"buy", "move", "attackMove", "attack", "hold", "stop", "rally" or "noRally"`,
	"kind":     "the name of a kind in the replay's config",
	"tank":     "a tank's id",
	"at":       "[x, y], a place on the field",
	"target":   "an enemy tank's id",
	"speed":    "a number of units a second, from 0.01 to 5000000",
	"queued":   "true or false",
	"checksum": "16 hexadecimal digits in quotes",
}

func mustBe(key string) error { return fmt.Errorf("%q must be %s", key, entryKeys[key]) }

func newEntry(e battle.Event, kinds []rules.Kind) entry {
	written := entry{Tick: &e.Tick}
	if e.Checksum != nil {
		written.Checksum = e.Checksum.String()
	}
	if e.Verb != "" {
		written.setCommand(e.Command, kinds)
	}
	return written
}

// isCommand reports whether the entry has more than a tick and a checksum.
func (e entry) isCommand() bool { return e != entry{Tick: e.Tick, Checksum: e.Checksum} }

func (e entry) event(kinds []rules.Kind) (event battle.Event, err error) {
	switch {
	case e.isCommand() && e.Checksum != "":
		err = errors.New("an event is a command or a checksum, not both")
	case e.isCommand():
		event.Command, err = e.command(kinds)
	default:
		event.Checksum, err = e.checksum()
	}
	event.Tick = *e.Tick
	return event, err
}

func (e entry) checksum() (*battle.Checksum, error) {
	sum, err := strconv.ParseUint(e.Checksum, 16, 64)
	if err != nil || len(e.Checksum) != 16 {
		return nil, mustBe("checksum")
	}
	return new(battle.Checksum(sum)), nil
}
