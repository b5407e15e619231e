package game

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"metalrain/game/internal/flat"
)

// keyboard runs the bindings of the keys that were pressed, and pans while an arrow is held.
type keyboard struct{ pressed []ebiten.Key }

func (k *keyboard) read(w *window, elapsed time.Duration) {
	const screensPerSecond = 1.2
	way := flat.V(held(ebiten.KeyArrowLeft)-held(ebiten.KeyArrowRight), held(ebiten.KeyArrowUp)-held(ebiten.KeyArrowDown))
	if way != (flat.Vec{}) {
		w.camera.Pan(way.Times(screensPerSecond * w.screen.H * elapsed.Seconds()))
	}
	k.pressed = inpututil.AppendJustPressedKeys(k.pressed[:0])
	if len(k.pressed) == 0 {
		return
	}
	var names []string
	for _, key := range k.pressed {
		names = append(names, keyName(key, ebiten.KeyName(key)))
	}
	for _, name := range inOrder(names, ebiten.AppendInputChars(nil)) {
		w.press(name)
	}
}

func held(key ebiten.Key) float64 {
	if ebiten.IsKeyPressed(key) {
		return 1
	}
	return 0
}

// press runs a key's binding, if it has one.
func (w *window) press(key string) {
	if i := slices.IndexFunc(w.bindings, func(b binding) bool { return slices.Contains(b.keys, key) }); i >= 0 {
		w.bindings[i].do(w)
	}
}

// keyName names a key by what it types in the player's layout, since + and the letters move about.
// Where that is no use, as with Cyrillic letters or the French digit row, the key's place names it.
func keyName(key ebiten.Key, types string) string {
	types = strings.ToLower(types)
	place, digit := strings.CutPrefix(strings.ToLower(key.String()), "digit")
	if types == "-" || len(types) == 1 && !digit {
		return types
	}
	return place
}

// inOrder returns a frame's key presses as they happened. Ebitengine says only which keys
// went down, but in a slow frame their order and number matter, and the typed text has both.
func inOrder(pressed []string, typed []rune) []string {
	var typedNames []string
	for _, char := range typed {
		name := string(unicode.ToLower(char))
		if char == ' ' {
			name = "space"
		}
		if char == '+' && slices.Contains(pressed, "=") {
			name = "="
		}
		if slices.Contains(pressed, name) {
			typedNames = append(typedNames, name)
		}
	}
	silent := slices.DeleteFunc(slices.Clone(pressed), func(name string) bool { return slices.Contains(typedNames, name) })
	return append(silent, typedNames...)
}
