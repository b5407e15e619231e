package game

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/session"
)

func TestKeysAreNamedInEveryLayout(t *testing.T) {
	for _, c := range []struct {
		layout      string
		key         ebiten.Key
		types, want string
	}{
		{"US", ebiten.KeyR, "r", "r"},
		{"US", ebiten.KeySpace, "", "space"},
		{"US", ebiten.KeyDigit2, "2", "2"},
		{"US", ebiten.KeyNumpadAdd, "", "numpadadd"},
		{"German", ebiten.KeyBracketRight, "+", "+"},
		{"German", ebiten.KeySlash, "-", "-"},
		{"French", ebiten.KeyDigit1, "&", "1"},
		{"French", ebiten.KeyDigit6, "-", "-"},
		{"Czech", ebiten.KeyDigit1, "+", "1"},
		{"Dvorak", ebiten.KeyR, "p", "p"},
		{"Russian", ebiten.KeyR, "к", "r"},
	} {
		if got := keyName(c.key, c.types); got != c.want {
			t.Errorf("%s, %v: got %q, want %q", c.layout, c.key, got, c.want)
		}
	}
}

func TestPressesInOneSlowFrameKeepTheirOrderAndNumber(t *testing.T) {
	got := inOrder([]string{"g", "r", "backspace", "=", "space"}, []rune("Rg ++x"))
	if want := []string{"backspace", "r", "g", "space", "=", "="}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoKeyHasTwoActions(t *testing.T) {
	for _, role := range []session.Role{session.Watching, session.Commanding, session.Replaying} {
		bound := map[string]bool{}
		for _, b := range bindings(role) {
			for _, key := range b.keys {
				if bound[key] {
					t.Errorf("%q has two actions in role %d", key, role)
				}
				bound[key] = true
			}
		}
	}
}
