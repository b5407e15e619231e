package hud

import (
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// fewTanks is the size of an army that one fight can wipe out.
const fewTanks = 3

// lastMinute is how long before the computer wins by its points the player is warned.
const lastMinute = 60 * rules.TicksPerSecond

// plight tells a commander what to do when the match is close to its end, and is "" at all other times.
// A side plays on while it has a tank or a capture point, which nothing else on the screen shows.
func plight(status *session.Status) string {
	fighting := status.Phase == session.Running || status.Phase == session.Paused
	if status.Role != session.Commanding || !fighting {
		return ""
	}
	score, r := &status.Score, &status.Config.Setup.Rules
	player, computer := session.Player, session.Player.Enemy()
	tanks, points := score.Strength(player), score.Held(player)
	canBuy := canBuyATank(score, r)
	toGo := r.Commander.VictoryTicks - score.Ahead[computer]
	switch {
	case tanks == 0 && points > 0 && canBuy:
		return "No tanks left: buy some now. You lose if your last point falls"
	case tanks == 0 && points > 0:
		return "No tanks left: buy one as soon as you can. You lose if your last point falls"
	case score.Strength(computer) == 0 && score.Held(computer) > 0:
		return "The computer has no tanks: take all its points to win"
	// Whoever has lost no tank has chosen to have so few, and needs no warning.
	case tanks > 0 && tanks <= fewTanks && points == 0 && score.Losses(player) > 0 && canBuy:
		return "Only " + words.Several(tanks, "tank") + " between you and defeat: buy more now"
	case r.Commander.VictoryTicks > 0 && toGo <= lastMinute && score.Held(computer) > points:
		return "The computer wins in " + timeLeft(toGo) + ": take points to stop its clock"
	}
	return ""
}

// canBuyATank reports whether the player has the energy for any kind that is for sale.
func canBuyATank(score *battle.Score, r *rules.Rules) bool {
	energy := score.Energy(r, session.Player)
	for i := range r.Kinds {
		if kind := &r.Kinds[i]; !kind.NotForSale && kind.Cost <= energy {
			return true
		}
	}
	return false
}
