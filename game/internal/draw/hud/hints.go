package hud

import (
	"slices"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/internal/builds"
)

func hint(key, does string) kit.Hint { return kit.Hint{Key: key, Does: does} }

// hintsFor returns the keys that matter at this moment, the most useful first.
func hintsFor(role session.Role, phase session.Phase, controls *commander.Controls) []kit.Hint {
	switch role {
	case session.Watching:
		return []kit.Hint{
			spaceHint(phase), buildHint(), hint("N", "measure"), hint("P", "battles"), hint("+ −", "speed"),
			hint("Backspace", "reset"), hint("Wheel", "zoom"), hint("Drag", "pan"), hint("F", "fit"),
			hint("Click", "inspect"), hint("Tab", "overlay"), hint("F3", "timeline"), hint("F11", "full screen"),
			hint("M", "mute"),
		}
	case session.Replaying:
		return []kit.Hint{
			spaceHint(phase), hint("+ −", "speed"), hint("V", "restart"), hint("C", "command"), buildHint(),
			hint("Tab", "overlay"), hint("Wheel", "zoom"), hint("Drag", "pan"), hint("F", "fit"),
			hint("N", "measure"), hint("F3", "timeline"), hint("M", "mute"),
		}
	}
	hints := orderHints(phase, controls)
	if controls.TakesClick() || len(controls.Selected()) > 0 {
		return hints // the player is in the middle of something, and the keys for that must stand out
	}
	return append(hints,
		hint("Tab", "overlay"), hint("Wheel", "zoom"), hint("Arrows", "pan"), hint("F", "fit"),
		hint("+ −", "speed"), hint("M", "mute"), buildHint(), hint("N", "measure"),
	)
}

// spaceHint says what Space would do now.
func spaceHint(phase session.Phase) kit.Hint {
	switch phase {
	case session.Deploying:
		return hint("Space", "start")
	case session.Paused:
		return hint("Space", "resume")
	default:
		return hint("Space", "pause")
	}
}

// buildHint lists the keys that switch builds.
func buildHint() kit.Hint {
	var keys []string
	for _, build := range builds.Table {
		if build.Key != "" {
			keys = append(keys, build.Key)
		}
	}
	return hint(strings.Join(keys, " "), "build")
}

// orderHints returns a commander's keys. There are too many to list, so they go by what is in hand or selected.
func orderHints(phase session.Phase, controls *commander.Controls) []kit.Hint {
	if phase == session.Over {
		return []kit.Hint{hint("P", "choose a battle")}
	}
	hints := mouseHints(controls)
	if phase == session.Deploying {
		return append(hints, hint("Z", "undo"))
	}
	return append(hints, spaceHint(phase))
}

// mouseHints says what a click would do now, and lists the keys that go with it.
func mouseHints(controls *commander.Controls) []kit.Hint {
	rally := hint(strings.ToUpper(commander.RallyKey), "rally point")
	_, holding := controls.Shop.Hand()
	switch {
	case holding:
		return []kit.Hint{hint("Click", "place"), hint("Drag", "a row"), hint("Right-click", "put down"), rally}
	case controls.Armed() == commander.Rally:
		return []kit.Hint{hint("Click", "set the rally point"), hint("Right-click", "cancel")}
	case controls.Armed() == commander.AttackMove:
		hints := []kit.Hint{hint("Click", "attack-move"), hint("Drag", "a line"), hint("Right-click", "cancel")}
		return append(hints, modifierHints(controls)...)
	case len(controls.Selected()) > 0:
		hints := []kit.Hint{
			hint("Right-click", "move or attack"), hint("Right-drag", "a line"),
			hint(strings.ToUpper(commander.AttackMoveKey), "attack-move"),
			hint(strings.ToUpper(commander.HoldKey), "hold"), hint("S", "stop"),
		}
		return slices.Concat(hints, modifierHints(controls), []kit.Hint{hint("Ctrl 4–9", "group")})
	}
	return []kit.Hint{hint("Drag", "select"), hint("Shift", "add"), rally}
}

// modifierHints lists the keys that change an order. Ctrl is left out where it would make no difference.
func modifierHints(controls *commander.Controls) []kit.Hint {
	hints := []kit.Hint{hint("Shift", "queue")}
	if controls.MixesSpeeds() {
		hints = append(hints, hint("Ctrl", "full speed"))
	}
	return hints
}

// drawArmed says at the pointer which order the next click gives.
func drawArmed(c kit.Canvas, armed commander.Armed, hasRally bool) {
	switch {
	case armed == commander.AttackMove:
		c.TipAtPointer(kit.Amber, "Attack-move")
	case armed == commander.Rally && hasRally:
		c.TipAtPointer(kit.Accent, "Rally point", strings.ToUpper(commander.RallyKey)+" again removes it")
	case armed == commander.Rally:
		c.TipAtPointer(kit.Accent, "Rally point", "New tanks will go here")
	}
}
