package game

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"metalrain/game/internal/hud"
	"metalrain/game/internal/session"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// input turns what the player did since the last frame into actions.
type input interface{ read(*window) }

// binding gives a key its action.
type binding struct {
	keys []string // as keyName gives them
	do   func(*window)
	hint hud.Hint // zero when another binding's covers it
}

func bindings() []binding {
	keys := func(names ...string) []string { return names }
	hint := func(key, does string) hud.Hint { return hud.Hint{Key: key, Does: does} }
	return []binding{
		{keys: keys("r"), do: command(session.Deploy(rules.Red))},
		{keys: keys("g"), do: command(session.Deploy(rules.Green))},
		{keys: keys("space"), do: command(session.StartOrPause), hint: hint("Space", "pause")},
		{keys: keys("1"), do: command(session.UseBuild(battle.OOP)), hint: hint("1 2 3", "build")},
		{keys: keys("2"), do: command(session.UseBuild(battle.ECS))},
		{keys: keys("3"), do: command(session.UseBuild(battle.Parallel))},
		{keys: keys("x"), do: command(session.SwitchRadar), hint: hint("X", "radar")},
		{keys: keys("p"), do: command(session.NextPreset), hint: hint("P", "preset")},
		{keys: keys("+", "=", "numpadadd"), do: command(session.Faster), hint: hint("+ −", "speed")},
		{keys: keys("-", "numpadsubtract"), do: command(session.Slower)},
		{keys: keys("backspace"), do: command(session.Reload), hint: hint("Backspace", "reset")},
		{hint: hint("Wheel", "zoom")},
		{hint: hint("Drag", "pan")},
		{keys: keys("f"), do: func(w *window) { w.camera.Refit() }, hint: hint("F", "fit")},
		{keys: keys("tab"), do: toggleOverlay, hint: hint("Tab", "overlay")},
		{keys: keys("f11"), do: toggleFullScreen, hint: hint("F11", "full screen")},
		{keys: keys("escape"), do: escape},
	}
}

func command(c session.Command) func(*window) { return func(w *window) { w.session.Do(c) } }

func toggleOverlay(w *window) {
	if !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Alt-Tab is the desktop's
		w.hud.Toggle()
	}
}

func toggleFullScreen(*window) { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func escape(w *window) {
	if w.session.Status().Problem != "" {
		w.session.Do(session.DismissProblem)
	} else {
		ebiten.SetFullscreen(false)
	}
}

// keyboard runs the bindings of the keys that were pressed.
type keyboard struct {
	bindings []binding
	pressed  []ebiten.Key
}

func (k *keyboard) read(w *window) {
	k.pressed = inpututil.AppendJustPressedKeys(k.pressed[:0])
	if len(k.pressed) == 0 {
		return
	}
	var names []string
	for _, key := range k.pressed {
		names = append(names, keyName(key, ebiten.KeyName(key)))
	}
	for _, name := range inOrder(names, ebiten.AppendInputChars(nil)) {
		if i := slices.IndexFunc(k.bindings, func(b binding) bool { return slices.Contains(b.keys, name) }); i >= 0 {
			k.bindings[i].do(w)
		}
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

func (k *keyboard) hints() []hud.Hint {
	var hints []hud.Hint
	for _, b := range k.bindings {
		if b.hint != (hud.Hint{}) {
			hints = append(hints, b.hint)
		}
	}
	return hints
}
