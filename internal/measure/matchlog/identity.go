package matchlog

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"metalrain/internal/play/match"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// battleID is a digest of all that decides a battle. It must stay the same in every release.
// script is nil unless the battle is a replay.
func battleID(setup *battle.Setup, script *battle.Script) (string, error) {
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode(spellSetup(setup)); err != nil {
		return "", fmt.Errorf("naming the battle for the log: %w", err)
	}
	if script != nil {
		for _, e := range script.Events {
			if e.Checksum == nil {
				fmt.Fprintln(digest, e.Tick, spellCommand(e.Command))
			}
		}
	} else if setup.Rules.Commander != nil {
		fmt.Fprint(digest, rand.Text()) // its commands are yet to come, so it is like no other
	}
	return hex.EncodeToString(digest.Sum(nil)[:8]), nil
}

// spellCommand names the later fields only where they are set, so that a replay without them keeps its id.
func spellCommand(c battle.Command) string {
	text := fmt.Sprintf("%d %s %d %d %d %d", c.Army, c.Verb, c.Kind, c.Tank, c.At.X, c.At.Y)
	if c.Target != 0 || c.Pace != 0 || c.Queued {
		text += fmt.Sprintf(" %d %d %t", c.Target, c.Pace, c.Queued)
	}
	return text
}

// battleSize is how many tanks take part. Commanders start with none, so it counts the purchases that are known.
func battleSize(m *match.Match) int {
	tanks := m.Setup().Tanks()
	if m.Script() == nil {
		bought := m.Score().Bought
		return tanks + bought[rules.Red] + bought[rules.Green]
	}
	for _, e := range m.Script().Events {
		if e.Verb == battle.Buy {
			tanks++
		}
	}
	return tanks
}
