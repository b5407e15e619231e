package match

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
)

// battleID is a digest of all that decides a battle. It must stay the same in every release,
// so a new field of Setup has to be tagged omitzero, and a renamed one with its old name.
func (m *Match) battleID() (string, error) {
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode(m.setup); err != nil {
		return "", fmt.Errorf("naming the battle for the log: %w", err)
	}
	if m.playback != nil {
		for _, e := range m.playback.Events {
			if e.Checksum == nil {
				fmt.Fprintln(digest, e.Tick, uint8(e.Army), e.Verb, e.Kind, e.Tank, e.At.X, e.At.Y)
			}
		}
	} else if m.setup.Rules.Commander != nil {
		fmt.Fprint(digest, rand.Text()) // its commands are yet to come, so it is like no other
	}
	return hex.EncodeToString(digest.Sum(nil)[:8]), nil
}
