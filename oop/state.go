package oop

import (
	"iter"

	"metalrain/internal/battle"
	"metalrain/internal/rules"
	"metalrain/internal/spatial"
)

// New returns the object graph for a battle as it stands.
func New(setup *battle.Setup, state *battle.State, radar battle.Radar, clock battle.Clock) battle.Build {
	index := spatial.New(&setup.Rules, state)
	red, green := &army{side: rules.Red}, &army{side: rules.Green}
	red.enemy, green.enemy = green, red
	f := &battlefield{
		rules: &setup.Rules, index: index, score: state.Score, clock: clock,
		armies: [2]*army{red, green}, bySlot: make([]*tank, index.Slots()),
	}
	var antenna antenna = indexedAntenna{index.NewScanner()}
	if radar == battle.Exhaustive {
		antenna = exhaustiveAntenna{index.NewScanner()}
	}
	f.addTanks(state.Tanks, antenna)
	for _, b := range state.Bullets {
		f.launch(bullet{shooter: b.Shooter, army: b.Army, kind: b.Kind, course: b.Course, strike: spatial.Untraced})
	}
	return f
}

func (f *battlefield) addTanks(tanks []battle.Tank, antenna antenna) {
	kinds := make([]kind, len(f.rules.Kinds))
	for id := range kinds {
		kinds[id] = &configuredKind{rules.KindID(id), &f.rules.Kinds[id]}
	}
	now := f.score.Tick
	for _, from := range tanks {
		t := &tank{
			id: from.ID, position: from.Position, health: rules.Health(from.Health), slot: f.index.Slot(from.ID),
			kind:  kinds[from.Kind],
			radar: radar{rules.Radar{Due: now + from.Radar}, antenna},
			gun:   gun{rules.Reload{Due: now + from.Reload}, spatial.Untraced},
		}
		f.armies[from.Army].enlist(t)
		f.bySlot[t.slot] = t
	}
	for _, from := range tanks {
		if from.Target != 0 {
			hunter, target := f.index.Slot(from.ID), f.index.Slot(from.Target)
			f.bySlot[hunter].target = f.bySlot[target]
			f.index.Hunt(hunter, target)
		}
	}
}

// Tanks yields the living tanks.
func (f *battlefield) Tanks() iter.Seq[battle.Tank] {
	return func(yield func(battle.Tank) bool) {
		for _, army := range f.armies {
			for _, t := range army.tanks {
				if !yield(t.state(f.score.Tick)) {
					return
				}
			}
		}
	}
}

func (t *tank) state(now rules.Tick) battle.Tank {
	state := battle.Tank{
		ID: t.id, Army: t.army.side, Kind: t.kind.ID(), Position: t.position, Health: int32(t.health),
		Radar: t.radar.Countdown(now, t.kind.Stats()), Reload: t.gun.reload.Countdown(now),
	}
	if t.target != nil {
		state.Target = t.target.id
	}
	return state
}

// Bullets yields the bullets in flight.
func (f *battlefield) Bullets() iter.Seq[battle.Bullet] {
	return func(yield func(battle.Bullet) bool) {
		for _, b := range f.bullets {
			if !yield(battle.Bullet{Shooter: b.shooter, Army: b.army, Kind: b.kind, Course: b.course}) {
				return
			}
		}
	}
}
