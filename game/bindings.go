package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/draw/overlay"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/internal/builds"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/rules"
)

// binding gives some keys their action. The keys are as inOrder gives them, or the names of buttons.
type binding struct {
	keys []string
	do   func(*window)
}

// bind takes the keys with spaces between them.
func bind(keys string, do func(*window)) binding { return binding{strings.Fields(keys), do} }

// do returns the binding of a key that only queues an action for the session.
func do(action session.Action) func(*window) { return func(w *window) { w.session.Do(action) } }

// bindings returns the keys of one role.
func bindings(role session.Role) []binding {
	all := []binding{
		bind("space", startOrPause),
		bind("x", do(session.SwitchRadar)),
		bind("n", do(session.Compare)),
		bind("p", do(session.TogglePicker)),
		bind("+ =", do(session.Faster)),
		bind("-", do(session.Slower)),
		bind("backspace", do(session.Reload)),
		bind("enter numpadenter", do(session.Rematch)),
		bind("f", func(w *window) { w.camera.Refit() }),
		bind("m", toggleSound),
		bind("tab", toggleOverlay),
		bind("f3", func(w *window) { w.hud.ToggleTimeline() }),
		bind("f11", toggleFullScreen),
		bind("escape", escape),
	}
	for _, build := range builds.Table {
		all = append(all, bind(build.Key, do(session.UseBuild(build.Mode))))
	}
	for _, factor := range builds.Factors {
		all = append(all, bind(strings.ToLower(overlay.FactorKeys[factor]), do(session.SwitchFactor(factor))))
	}
	switch role {
	case session.Commanding:
		return slices.Concat(all, commanderBindings(), shopBindings())
	case session.Replaying:
		return append(all, bind("c", do(session.TakeCommand)), bind("v", do(session.Reload)))
	}
	return append(all,
		bind("r", do(session.Deploy(rules.Red))),
		bind("g", do(session.Deploy(rules.Green))),
		bind("c", do(session.TakeCommand)),
	)
}

func commanderBindings() []binding {
	all := []binding{
		bind("a", func(w *window) { w.controls.SelectAll() }),
		bind("s", stop),
		bind(commander.HoldKey, hold),
		bind(commander.AttackMoveKey, func(w *window) { w.controls.ArmAttackMove() }),
		bind(commander.RallyKey, func(w *window) { w.controls.ArmRally() }),
		bind("z", func(w *window) { w.controls.Undo() }),
		bind("delete", func(w *window) { w.controls.Remove() }),
		bind("d", do(session.NextStrength)),
		bind("v", do(session.WatchAgain)),
	}
	for _, strength := range opponent.Strengths {
		all = append(all, bind(string(strength), do(session.Face(strength))))
	}
	for digit := 4; digit <= 9; digit++ { // 1, 2 and 3 are the builds'
		group := fmt.Sprint(digit)
		all = append(all, bind(group, func(w *window) {
			if ebiten.IsKeyPressed(ebiten.KeyControl) {
				w.controls.SaveGroup(group)
			} else {
				w.controls.RecallGroup(group, w.keyboard.addsGroup(group))
			}
		}))
	}
	return all
}

func shopBindings() []binding {
	all := []binding{bind("b", func(w *window) { w.controls.Shop.NextPage() })}
	for slot, key := range commander.SlotKeys {
		all = append(all, bind(string(key), func(w *window) {
			if shifted() {
				w.controls.SelectKind(slot)
			} else {
				w.controls.TakeUp(slot)
			}
		}))
	}
	return all
}

func shifted() bool { return ebiten.IsKeyPressed(ebiten.KeyShift) }

func startOrPause(w *window) {
	if w.controls != nil {
		w.controls.StartOrPause()
	} else {
		w.session.Do(session.StartOrPause)
	}
}

func stop(w *window) {
	if w.controls.Stop() {
		w.sound.Stopped()
	}
}

func hold(w *window) {
	if w.controls.Hold(shifted()) {
		w.sound.Stopped()
	}
}

func toggleOverlay(w *window) {
	if !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Alt-Tab is the desktop's
		w.hud.Toggle()
	}
}

func toggleFullScreen(*window) { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// escape undoes one thing: the first that applies of a comparison, a problem on the screen, a commander's gesture or
// selection, the inspector, and the full screen.
func escape(w *window) {
	switch {
	case w.measuring():
		w.session.CancelComparison()
	case w.session.Status().Comparison != nil:
		w.session.Do(session.CloseComparison)
	case w.session.Status().Problem != "":
		w.session.Do(session.DismissProblem)
	case w.controls != nil && w.controls.Cancel():
		// Cancel has found something to drop, and has dropped it.
	case w.session.Status().Inspected != nil:
		w.session.Do(session.CloseInspector)
	default:
		ebiten.SetFullscreen(false)
	}
}
