package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// drawTitle is the head of the opening screen: the game's name over the kinds that will fight.
func drawTitle(c kit.Canvas, field flat.Rect, setup *battle.Setup) {
	x := field.Centre().X
	c.Picture("title", flat.V(x, 46), 44, sprite.Plain())
	newLegend(setup).draw(c, flat.R(margin, legendTop, field.W-2*margin, 0))
}

// drawPrompts shows in a row the three keys that start a battle, and those for commanding and measuring.
func drawPrompts(c kit.Canvas, row flat.Rect, setup *battle.Setup, deployed [2]bool) {
	const gap, narrowest = 10, 160
	start := kit.Prompt{Key: "Space", Action: "Start", Detail: "after R, G", Colour: kit.Dim}
	if deployed[rules.Red] && deployed[rules.Green] {
		start = kit.Prompt{Key: "Space", Action: "Start", Detail: "Both stand", Colour: kit.Amber, Pulsing: true}
	}
	prompts := []kit.Prompt{
		deployPrompt("R", rules.Red, setup, deployed[rules.Red]),
		start,
		deployPrompt("G", rules.Green, setup, deployed[rules.Green]),
		{Key: "C", Action: "Command", Detail: "play the computer", Colour: kit.Accent},
		{Key: "N", Action: "Measure", Detail: "what an ECS buys", Colour: kit.Violet},
	}
	if row.W < float64(len(prompts))*(narrowest+gap) { // only beside the sidebar, which points to N too
		prompts = prompts[:len(prompts)-1]
	}
	count := float64(len(prompts))
	width := min(206, (row.W-(count-1)*gap)/count)
	for i, prompt := range prompts {
		fromMiddle := (float64(i) - (count-1)/2) * (width + gap)
		c.Prompt(flat.Around(row.Centre().Plus(flat.V(fromMiddle, 0)), width, row.H), prompt)
	}
}

func deployPrompt(key string, army rules.Army, setup *battle.Setup, deployed bool) kit.Prompt {
	tanks := words.Several(setup.Armies[army].Tanks(), "tank")
	colour := scene.Colour(army)
	if deployed {
		return kit.Prompt{Key: key, Action: "Deployed", Detail: tanks, Colour: colour.Toward(kit.Dim, 0.5)}
	}
	return kit.Prompt{Key: key, Action: "Deploy " + army.String(), Detail: tanks, Colour: colour, Pulsing: true}
}
