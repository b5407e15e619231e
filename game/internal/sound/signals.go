package sound

import (
	"metalrain/game/internal/session"
	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/sound/mixer"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// signals finds what one battle has to tell the player: that an order was taken, and the alerts.
type signals struct {
	last    battle.Score // of the last frame
	armies  [2]strength
	ordered []clips.ID // the orders since the last frame
}

func (s *signals) appendCues(cues []mixer.Cue, f Frame) []mixer.Cue {
	for _, sound := range append(s.orders(f), s.alerts(f.Status)...) {
		cues = append(cues, mixer.Cue{Sound: sound, Power: 1})
	}
	s.last = f.Status.Score
	s.ordered = nil
	return cues
}

func (s *signals) orders(f Frame) []clips.ID {
	sounds := s.ordered
	for _, ping := range f.Pings {
		switch {
		case ping.Age > 0: // an earlier frame has played it
		case ping.Hostile:
			sounds = append(sounds, clips.Attack)
		default:
			sounds = append(sounds, clips.Move)
		}
	}
	bought := f.Status.Score.Bought[session.Player] > s.last.Bought[session.Player]
	if bought && f.Status.Role == session.Commanding {
		sounds = append(sounds, clips.Purchase)
	}
	return sounds
}

func (s *signals) alerts(status *session.Status) []clips.ID {
	if status.Phase == session.Deploying { // an army that shrinks now is only being taken back
		return nil
	}
	var sounds []clips.ID
	terms := status.Config.Setup.Rules.Commander
	if terms != nil && terms.Released(status.Score.Tick) > terms.Released(s.last.Tick) {
		sounds = append(sounds, clips.Wave)
	}
	for _, army := range rules.Armies {
		// A commander would take these for news of their own army, so the enemy has none.
		if status.Role == session.Commanding && army != session.Player {
			continue
		}
		if len(session.PointsGained(army, &s.last, &status.Score)) > 0 {
			sounds = append(sounds, clips.PointTaken)
		}
		lost := session.PointsGained(army, &status.Score, &s.last)
		if len(lost) > 0 && status.Role == session.Commanding { // whoever only watches has lost nothing
			sounds = append(sounds, clips.PointLost)
		}
		// A side that holds a point outlives its last tank, so the siren is still of use when one blow takes them all.
		if s.armies[army].follow(status.Score.Tanks[army]) && status.Phase != session.Over {
			sounds = append(sounds, clips.LastStand)
		}
	}
	return sounds
}

// strength follows the size of an army.
type strength struct {
	most   int // tanks that it has had at once
	warned bool
}

// follow reports whether the army has just come near its end, which is a fifth of its most tanks. It does so again
// only after the army has grown back to half, or each tank that a commander buys and loses would sound the siren.
func (s *strength) follow(tanks int) bool {
	s.most = max(s.most, tanks)
	if 2*tanks >= s.most {
		s.warned = false
	}
	if s.warned || s.most == 0 || 5*tanks > s.most {
		return false
	}
	s.warned = true
	return true
}
