package sound

import (
	"maps"
	"slices"
	"testing"

	"metalrain/game/internal/sound/clips"
	"metalrain/game/internal/view/shells"
	"metalrain/internal/builds/construct"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

func TestABattleIsHeardShotForShot(t *testing.T) {
	l := newListener(t, "arsenal", t.TempDir())
	loaded := l.frame.Status.Config
	build := construct.New(loaded.Engine, loaded.Setup, battle.Deploy(loaded.Setup))
	defer build.Close()
	l.frame.Lens.Scale /= 4

	heard := map[clips.ID]int{}
	var all recording
	for range 8 * rules.TicksPerSecond {
		impacts := battle.Impacts{
			Area:    everywhere,
			List:    make([]battle.Impact, 0, 500),
			Flashes: make([]battle.Flash, 0, 100),
		}
		build.Step(&impacts)
		l.frame.View.Reset(everywhere)
		build.Fill(l.frame.View)
		l.frame.Status.Score = build.Score()
		l.frame.Impacts = impacts.List
		// An effect that sounds like a kill would spoil the count of those.
		likeAKill := func(f battle.Flash) bool { return f.Sound == "explosion" }
		l.frame.Flashes = slices.DeleteFunc(impacts.Flashes, likeAKill)
		for sound, count := range l.cued() {
			heard[sound] += count
		}
		all = append(all, l.record(1)...)
	}
	all.keep(t)

	score := build.Score()
	var shots int64
	for sound := range clips.Hit {
		shots += int64(heard[sound])
	}
	// A bullet that hits in the tick in which it was fired is never in a view.
	if shots > score.Shots || shots < score.Shots*9/10 {
		t.Errorf("heard %d shots of %d", shots, score.Shots)
	}
	fallen := loaded.Setup.Tanks()
	for _, army := range rules.Armies {
		fallen += score.Summoned[army] - score.Tanks[army]
	}
	if heard[clips.Explosion] != fallen {
		t.Errorf("heard %d explosions, and %d tanks fell", heard[clips.Explosion], fallen)
	}
	for _, sound := range []clips.ID{clips.FlameShot, clips.FrostShot, clips.Hit, clips.Fire} {
		if heard[sound] == 0 {
			t.Errorf("sound %d is not among %v", sound, heard)
		}
	}
}

func TestAnEffectsOwnSoundGoesBeforeThatOfItsVisual(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	l.frame.Flashes = []battle.Flash{{Visual: "fire", Sound: "horn"}, {Sound: "zap"}, {Visual: "summon"}}
	l.frame.Landed = []shells.Shell{{}}
	want := map[clips.ID]int{clips.Horn: 1, clips.Zap: 1, clips.Launch: 1, clips.ShellBurst: 1}
	if got := l.cued(); !maps.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func TestEveryBulletHasAShotOfItsOwn(t *testing.T) {
	taken := map[clips.ID]bool{clips.CustomShot: true}
	for _, bullet := range rules.Bullets {
		shot := shotOf(rules.Kind{Look: rules.Look{Bullet: bullet}})
		if taken[shot] {
			t.Errorf("%s sounds like another bullet", bullet)
		}
		taken[shot] = true
	}
	if shot := shotOf(rules.Kind{Name: "hunter", Indirect: true}); shot != clips.ShellShot {
		t.Errorf("an indirect gun fires sound %d", shot)
	}
}

func TestAShotIsHeardOnce(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	l.fire(3, middle)
	if got := l.cued(); len(got) != 0 {
		t.Errorf("a pause gives %v", got)
	}
	l.frame.Status.Score.Tick--
	if got := l.cued(); len(got) != 0 {
		t.Errorf("going back in time gives %v", got)
	}
}

func TestAMillionShotsMakeFewCuesWithAllTheirPower(t *testing.T) {
	l := newListener(t, "thesis-240", t.TempDir())
	l.fire(1_000_000, middle)
	var power float64
	for _, cue := range l.cues {
		power += cue.Power
	}
	if len(l.cues) > mostHeard || power < 0.99e6 || power > 1.01e6 {
		t.Errorf("%d cues, with a power of %g", len(l.cues), power)
	}
}
