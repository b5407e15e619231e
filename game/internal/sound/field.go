package sound

import (
	"cmp"

	"metalrain/game/internal/session"
	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/sound/mixer"
	"metalrain/internal/sim/rules"
)

// mostHeard is how many bullets a frame looks at, and as many impacts and flashes. Of a longer list it takes an even
// sample, in which each stands for those that were skipped.
const mostHeard = 2048

// oldestShot is the age of the oldest bullet that still sounds as a shot. It matters when a frame skips many ticks.
const oldestShot = rules.TicksPerSecond / 2

// guns has the shot for each of rules.Bullets and rules.Hulls. A hull that is missing fires a custom one.
var guns = map[string]clips.ID{
	"balanced": clips.BalancedShot,
	"brute":    clips.BalancedShot,
	"hunter":   clips.HunterShot,
	"light":    clips.LightShot,
	"medic":    clips.LightShot,
	"flame":    clips.FlameShot,
	"frost":    clips.FrostShot,
	"crystal":  clips.FrostShot,
	"shield":   clips.LightShot,
	"carrier":  clips.LightShot,
	"drone":    clips.LightShot,
	"shell":    clips.ShellShot,
	"howitzer": clips.ShellShot,
	"sniper":   clips.SniperShot,
	"tesla":    clips.TeslaShot,
}

// abilities has the sound for each of rules.Sounds and rules.Visuals.
var abilities = map[string]clips.ID{
	"fire":       clips.Fire,
	"frost":      clips.Frost,
	"heal":       clips.Heal,
	"shock":      clips.Shock,
	"blast":      clips.Blast,
	"slash":      clips.Slash,
	"explosion":  clips.Explosion,
	"zap":        clips.Zap,
	"shield":     clips.Shield,
	"launch":     clips.Launch,
	"summon":     clips.Launch,
	"horn":       clips.Horn,
	"taunt":      clips.Horn,
	"mark":       clips.Mark,
	rules.Vanish: clips.Vanish,
}

// field finds the shots, hits, explosions and abilities of one battle.
type field struct {
	shots []clips.ID // by kind
	tick  rules.Tick // of the last frame
}

func newField(status *session.Status) *field {
	f := &field{tick: status.Score.Tick}
	for _, kind := range status.Config.Setup.Rules.Kinds {
		f.shots = append(f.shots, shotOf(kind))
	}
	return f
}

// shotOf goes by the kind's bullet, or else its hull, or else its name, as the tracer that is drawn does.
// An indirect gun that chooses no bullet fires a shell.
func shotOf(kind rules.Kind) clips.ID {
	if kind.Indirect && kind.Look.Bullet == "" {
		return clips.ShellShot
	}
	if shot, known := guns[cmp.Or(kind.Look.Bullet, kind.Look.Hull, kind.Name)]; known {
		return shot
	}
	return clips.CustomShot
}

func (f *field) appendCues(cues []mixer.Cue, frame Frame, listener ear) []mixer.Cue {
	cues = f.appendShots(cues, frame, listener)
	for _, shell := range frame.Landed {
		cues = listener.appendCue(cues, clips.ShellBurst, shell.At, 1)
	}

	step := sampleStep(len(frame.Impacts))
	for i := 0; i < len(frame.Impacts); i += step {
		sound := clips.Hit
		if frame.Impacts[i].Fatal {
			sound = clips.Explosion
		}
		cues = listener.appendCue(cues, sound, frame.Impacts[i].Position, step)
	}

	step = sampleStep(len(frame.Flashes))
	for i := 0; i < len(frame.Flashes); i += step {
		flash := &frame.Flashes[i]
		cues = listener.appendCue(cues, abilities[cmp.Or(flash.Sound, flash.Visual)], flash.At, step)
	}
	return cues
}

// appendShots adds the bullets that were fired since the last frame. The view has no shots, but it has their ages.
func (f *field) appendShots(cues []mixer.Cue, frame Frame, listener ear) []mixer.Cue {
	now := frame.Status.Score.Tick
	passed := min(now-f.tick, oldestShot)
	f.tick = now
	if passed <= 0 {
		return cues
	}
	bullets := frame.View.Bullets
	step := sampleStep(len(bullets))
	for i := 0; i < len(bullets); i += step {
		if bullet := &bullets[i]; bullet.Age <= passed {
			cues = listener.appendCue(cues, f.shots[bullet.Kind], bullet.Position, step)
		}
	}
	return cues
}

// sampleStep returns the step that visits at most mostHeard of a list's items.
func sampleStep(items int) int { return 1 + items/mostHeard }
