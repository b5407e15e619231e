package session_test

import (
	"slices"
	"testing"

	"metalrain/game/internal/session"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// summoner has one red tank, which at the start shields itself and summons a drone for a second. Nobody is in range.
const summoner = `{
	"red": {"tanks": 1, "mix": {"carrier": 1}}, "green": {"tanks": 1, "mix": {"drone": 1}}, "gap": 100,
	"kinds": {"carrier": {"range": 5, "abilities": ["launch"]}, "drone": {"range": 5}},
	"abilities": {"launch": {"trigger": "start", "effects": ["drone", "self", "digIn"]}},
	"effects": {
		"drone": {"type": "spawn", "kind": "drone", "seconds": 1},
		"self": {"type": "targetSelf"},
		"digIn": {"type": "applyBuff", "buff": "dugIn"}
	},
	"buffs": {"dugIn": {"ticks": 9, "damageTakenScale": 0.5, "rangeScale": 2, "speedScale": 0}}
}`

// inspect clicks on a tank, and returns it as it is drawn.
func (p *player) inspect(id rules.ID) battle.TankView {
	tanks := p.View().Tanks
	tank := tanks[slices.IndexFunc(tanks, func(tank battle.TankView) bool { return tank.ID == id })]
	p.press(session.Inspect(tank.Position, rules.Unit))
	return tank
}

func TestASummonedTankHasItsTimeAndThenVanishes(t *testing.T) {
	p := newPlayer(t, summoner)
	p.start()
	p.frames(2)
	p.inspect(3)
	seen := p.Status().Inspected
	if seen == nil || seen.Expires < rules.TicksPerSecond || seen.Expires > rules.TicksPerSecond+2*rules.BeatTicks {
		t.Fatalf("the drone is %+v", seen)
	}
	p.frames(8)
	impacts := p.TakeImpacts()
	if len(impacts.List) > 0 || len(impacts.Flashes) != 1 || impacts.Flashes[0].Visual != rules.Vanish {
		t.Errorf("its end shows as %+v", impacts)
	}
}

func TestScalesShowInATanksAuraAndRange(t *testing.T) {
	p := newPlayer(t, summoner)
	p.start()
	p.frames(2)
	if got, want := p.inspect(1).Aura, rules.Shielded|rules.Farsighted; got != want {
		t.Errorf("its aura is %b, want %b", got, want)
	}
	status := p.Status()
	if reach := session.RangeOf(&status.Config.Setup.Rules, &status.Inspected.Tank); reach != 10*rules.Unit {
		t.Errorf("its range is %d", reach)
	}
}
