package oop

import (
	"iter"
	"slices"

	"metalrain/internal/builds/threads"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

var _ battle.FullBuild = (*battlefield)(nil)

// New returns the object graph for a battle as it stands.
func New(setup *battle.Setup, state *battle.State, options battle.Options) battle.Build {
	red, green := &army{side: rules.Red}, &army{side: rules.Green}
	red.enemy, green.enemy = green, red
	f := &battlefield{
		Team:   threads.NewTeam(options.Workers, options.Clock),
		rules:  &setup.Rules,
		index:  spatial.New(&setup.Rules, state),
		score:  state.Score,
		armies: [2]*army{red, green},
		fallen: slices.Clone(state.Fallen),
		ledger: state.Ledger(),
	}
	f.bySlot = make([]*tank, f.index.Slots())
	for range options.Workers {
		scanner := f.index.NewScanner()
		scanner.HealthOf = lookup{f}.Health
		f.workers = append(f.workers, &worker{battlefield: f, scanner: scanner})
	}
	f.tankLoop = f.loopOverTanks((*worker).updateTanks)
	f.bulletLoop = f.loop((*worker).updateBullets)
	f.deathLoop = f.loop((*worker).findConcerned)

	f.antenna = indexedAntenna{maySleep: !f.rules.Mobile()}
	if options.Radar == battle.Exhaustive {
		f.antenna = exhaustiveAntenna{}
	}
	if f.rules.Mobile() {
		f.traffic = newTraffic(f)
	}
	if f.rules.Commander != nil {
		f.staff = newStaff(f)
	}
	if f.rules.HasAbilities {
		f.armoury = newArmoury(f)
	}
	f.gate = effects.NewGate(setup, f.index)
	f.addTanks(state.Tanks)
	for _, b := range state.Bullets {
		f.launch(&bullet{
			shooter: b.Shooter, army: b.Army, kind: b.Kind, boost: b.Boost, course: b.Course, strike: spatial.Untraced,
		})
	}
	return f
}

func (f *battlefield) addTanks(tanks []battle.Tank) {
	for i := range tanks {
		f.addTank(&tanks[i])
	}
	for _, from := range tanks {
		if from.Target != 0 {
			hunter, target := f.index.Slot(from.ID), f.index.Slot(from.Target)
			f.bySlot[hunter].target = f.bySlot[target]
			f.index.Hunt(hunter, target)
		}
	}
}

func (f *battlefield) addTank(from *battle.Tank) {
	now := f.score.Tick
	t := &tank{
		id:       from.ID,
		position: from.Position,
		health:   rules.Health(from.Health),
		slot:     f.index.Slot(from.ID),
		kindID:   from.Kind,
		kind:     &f.rules.Kinds[from.Kind],
		radar:    radar{rules.Radar{Due: now + from.Radar}},
		gun:      gun{rules.Reload{Due: now + from.Reload}, spatial.Untraced},
	}
	if from.Motion != nil {
		t.motion = new(*from.Motion)
	}
	if from.Status != nil {
		t.powers = &powers{status: from.Status.Clone()}
	}
	if from.Orders != nil {
		f.staff.file(t.id, from.Orders)
	}
	f.armies[from.Army].enlist(t)
	f.bySlot[t.slot] = t
}

// Tanks yields the living tanks.
func (f *battlefield) Tanks() iter.Seq[battle.Tank] {
	return func(yield func(battle.Tank) bool) {
		f.tanks(func(t *tank) bool { return yield(t.state(f)) })
	}
}

// Tank returns a tank, if it is alive.
func (f *battlefield) Tank(id rules.ID) (battle.Tank, bool) {
	if slot := f.index.Slot(id); f.index.Alive(slot) {
		return f.bySlot[slot].state(f), true
	}
	return battle.Tank{}, false
}

func (t *tank) state(f *battlefield) battle.Tank {
	now := f.score.Tick
	state := battle.Tank{
		ID: t.id, Army: t.army.side, Kind: t.kindID, Position: t.position, Health: int32(t.health),
		Radar: t.radar.Countdown(now, t.kind), Reload: t.gun.reload.Countdown(now),
		Motion: t.motion, Status: t.status(), Orders: f.staff.ordersOf(t),
	}
	if t.target != nil {
		state.Target = t.target.id
	}
	return state
}

// Validate checks that the index agrees with the objects.
func (f *battlefield) Validate() error { return f.index.Validate(f.Tanks()) }

// Fallen lists the deaths that are yet to set off their abilities.
func (f *battlefield) Fallen() []battle.Fallen { return f.fallen }

// Bullets yields the bullets in flight.
func (f *battlefield) Bullets() iter.Seq[battle.Bullet] {
	return func(yield func(battle.Bullet) bool) {
		for _, b := range f.bullets {
			if !yield(b.state()) {
				return
			}
		}
	}
}
