package hud

import (
	"fmt"
	"math"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// result is what both end screens show: the band of an ordinary battle, and the debrief of a match.
type result struct {
	banner   string      // the name of its sprite
	colour   sprite.Tint // the winner's
	outcome  string
	totals   string
	replayed bool
	entrance float64 // how much of the screen has come in, from 0 to 1
	retreat  float64 // how far the band has moved out of the way, from 0 to 1
}

// The band covers the survivors, so once it has been read it moves aside. These are seconds since the battle ended.
const retreatBegins, retreatEnds = 2.5, 3.0

// newResult describes a battle that ended so many seconds ago.
func newResult(status *session.Status, secondsAgo float64) result {
	colour := kit.Accent
	if army, won := victor(status.Score); won {
		colour = scene.Colour(army)
	}
	return result{
		banner:   "banner-" + bannerName(status.Score, status.Role),
		colour:   colour,
		outcome:  outcome(status.Score, len(status.Points()) > 0),
		totals:   totals(status.Score, status.Checksum),
		replayed: status.Role == session.Replaying,
		entrance: 1 - math.Pow(flat.Progress(0.6, 0, secondsAgo), 3),
		retreat:  flat.Progress(retreatBegins, retreatEnds, secondsAgo),
	}
}

// drawBanner draws the banner, which fades in as it shrinks to its size.
func (r result) drawBanner(c kit.Canvas, at flat.Vec, size float64) {
	c.Picture(r.banner, at, size+20*(1-r.entrance), sprite.Plain().Fade(r.entrance))
}

// band returns where the band is: at first across the middle of the field, and in the end as a strip that stands on a
// floor, with room for the text but not for the banner.
func (r result) band(field flat.Rect, floor float64) flat.Rect {
	const fullHeight, stripHeight = 196, 96
	centre := field.Centre()
	centre.Y += (floor - stripHeight/2 - centre.Y) * r.retreat
	height := fullHeight - (fullHeight-stripHeight)*r.retreat
	return flat.Around(centre, field.W, height*r.entrance)
}

// drawBand draws the end screen of a battle without commanders. The floor is where the panels along the bottom begin.
func (r result) drawBand(c kit.Canvas, field flat.Rect, floor float64) {
	band := r.band(field, floor)
	centre := band.Centre()
	c.Ribbon(band, kit.Glass.Fade(0.92))
	c.Ribbon(flat.R(band.X, band.Y, band.W, 2), r.colour)
	c.Ribbon(flat.R(band.X, band.Bottom(), band.W, 2), r.colour)
	if r.retreat == 0 {
		r.drawBanner(c, centre.Plus(flat.V(0, -42*r.entrance)), 54)
	}
	if r.entrance < 0.9 { // the band is still too thin for the text
		return
	}
	c.Write(r.outcome, centre.X, band.Bottom()-80, kit.Bold(16, kit.Bright).Centred())
	c.Write(r.totals, centre.X, band.Bottom()-55, kit.Medium(12, kit.Plain).Centred())
	again := hint("Enter", "play again")
	if r.replayed {
		again.Does = "watch again"
	}
	hints := []kit.Hint{again, hint("P", "choose a battle"), hint("C", "command"), hint("N", "measure")}
	c.Hints(hints, centre.X, band.Bottom()-23)
}

// bannerName names the winner, or tells a commander how it went.
func bannerName(score battle.Score, role session.Role) string {
	army, won := victor(score)
	switch {
	case !score.Over():
		return "end"
	case !won || role != session.Commanding:
		return string(score.Winner)
	case army == session.Player:
		return "victory"
	}
	return "defeat"
}

func totals(score battle.Score, checksum string) string {
	return strings.Join([]string{
		words.Several(score.Shots, "shot"),
		words.Several(score.Hits, "hit"),
		words.Several(int(score.Tick), "tick"),
		"checksum " + checksum,
	}, " · ")
}

func victor(score battle.Score) (army rules.Army, won bool) {
	if score.Winner == battle.GreenWins {
		return rules.Green, true
	}
	return rules.Red, score.Winner == battle.RedWins
}

// outcome says why the battle ended.
func outcome(score battle.Score, hasPoints bool) string {
	army, won := victor(score)
	at := words.Clock(score.Tick)
	lead := words.Clock(score.Ahead[army])
	switch ending := score.Ending; {
	case !score.Over():
		return "The recording stops at " + at + ", with the battle undecided"
	case ending == battle.ByGround:
		return fmt.Sprintf("The ground decided it at %s: %s held more points for %s", at, army, lead)
	case ending == battle.ByTime && won:
		other := words.Clock(score.Ahead[army.Enemy()])
		return fmt.Sprintf("Time ran out at %s: %s held more points for longer, %s against %s", at, army, lead, other)
	case ending == battle.ByTime:
		return "Time ran out at " + at
	case ending == battle.ByStalemate:
		return "Nobody could fire for a minute"
	case hasPoints && won:
		return fmt.Sprintf("At %s %s had neither a tank nor a point left", at, army.Enemy())
	case hasPoints:
		return "At " + at + " neither side had a tank or a point left"
	case !won:
		return "Both armies fell at " + at
	case score.Tanks[army] == 0:
		return fmt.Sprintf("Both armies fell at %s, but %s had tanks on their way", at, army)
	}
	return words.Several(score.Tanks[army], army.String()+" tank") + " left standing after " + at
}
