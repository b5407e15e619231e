package hud

import (
	"math"

	"metalrain/game/internal/flat"
	"metalrain/game/internal/scene"
	"metalrain/game/internal/session"
	"metalrain/game/internal/sprite"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
)

// result is the banner at a battle's end.
func (h *HUD) result() {
	if h.Phase != session.Over {
		return
	}
	shown := 1 - math.Pow(flat.Progress(0.6, 0, h.phase.seconds), 3)
	colour := sprite.RGB(accent)
	if army, won := victor(h.Score); won {
		colour = scene.Colour(army)
	}
	centre := h.field.Centre()
	band := flat.Around(centre, h.field.W, 196*shown)
	h.ribbon(band, sprite.RGB(glass).Fade(0.92))
	h.ribbon(flat.R(band.X, band.Y, band.W, 2), colour)
	h.ribbon(flat.R(band.X, band.Bottom(), band.W, 2), colour)
	h.picture("banner-"+string(h.Score.Winner), centre.Plus(flat.V(0, -42*shown)), 54+20*(1-shown), sprite.Plain().Fade(shown))
	if shown < 0.9 {
		return
	}
	h.write(outcome(h.Score, &h.Config.Setup.Rules), centre.X, centre.Y+14, set(bold, 16, bright).centred())
	totals := several(h.Score.Shots, "shot") + " · " + several(h.Score.Hits, "hit") + " · " +
		several(int(h.Score.Tick), "tick") + " · checksum " + h.Checksum
	h.write(totals, centre.X, centre.Y+39, set(medium, 12, plain).centred())
	h.hints([]Hint{{"Backspace", "play again"}, {"P", "next preset"}}, centre.X, centre.Y+71)
}

// ribbon is a band that fades at both ends.
func (h *HUD) ribbon(r flat.Rect, tint sprite.Tint) {
	end := r.W / 5
	h.batch.ShadeAcross(h.pixels(flat.R(r.X, r.Y, end, r.H)), sprite.Tint{}, tint)
	h.fill(flat.R(r.X+end, r.Y, r.W-2*end, r.H), tint)
	h.batch.ShadeAcross(h.pixels(flat.R(r.Right()-end, r.Y, end, r.H)), tint, sprite.Tint{})
}

func victor(score battle.Score) (army rules.Army, won bool) {
	if score.Winner == battle.GreenWins {
		return rules.Green, true
	}
	return rules.Red, score.Winner == battle.RedWins
}

// outcome says how the battle ended.
func outcome(score battle.Score, r *rules.Rules) string {
	army, won := victor(score)
	switch {
	case won:
		return several(score.Tanks[army], "tank") + " left standing after " + clock(score.Tick)
	case score.Tanks == [2]int{}:
		return "Both armies fell at " + clock(score.Tick)
	case score.Tick >= r.LimitTicks:
		return "Time ran out at " + clock(score.Tick)
	}
	return "Nobody could fire for a minute"
}
