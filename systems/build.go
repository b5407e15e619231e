package systems

import (
	"metalrain/ecs"
	"metalrain/internal/builds/scheduled"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/effects"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// build is a world, its scheduler, and the world's resources, which it also uses between ticks.
type build struct {
	storage
	scheduled.Systems

	rules   *rules.Rules
	index   *spatial.Index
	roster  roster
	fallen  fallen
	score   battle.Score
	ledger  battle.Ledger
	clock   clock
	display display
	gate    *effects.Gate // nil in a battle without summons
}

var _ battle.FullBuild = (*build)(nil)

// New returns the world and schedule for a battle as it stands.
func New(setup *battle.Setup, state *battle.State, options battle.Options) battle.Build {
	world := ecs.NewWorld()
	b := &build{
		storage: newStorage(world, &setup.Rules),
		rules:   &setup.Rules,
		index:   spatial.New(&setup.Rules, state),
		score:   state.Score,
		ledger:  state.Ledger(),
	}
	ecs.SetResource(world, b.rules)
	ecs.SetResource(world, b.index)
	ecs.SetResource(world, &options.Radar)
	ecs.SetResource(world, &b.score)
	ecs.SetResource(world, &b.ledger)
	ecs.SetResource(world, &b.clock)
	ecs.SetResource(world, &b.display)
	ecs.SetResource(world, &b.roster)
	ecs.SetResource(world, &b.fallen)
	b.populate(state)
	b.gate = effects.NewGate(setup, b.index)

	b.Scheduler = ecs.NewScheduler(world, ecs.Options{Workers: options.Workers, Clock: options.Clock})
	schedule(b.Scheduler, b.rules)
	return b
}

// schedule lists a tick. What the systems read and write decides which of them run side by side.
// A battle gets only the systems that it has a use for.
//
// One thing happens outside it: Step has the index regrouped, first if the tanks have scattered and last if new ones
// arrive. That rewrites a part of every row and bullet, so nothing could run beside it, and it is in a tick's time but
// in no system's.
func schedule(s *ecs.Scheduler, r *rules.Rules) {
	if r.Mobile() {
		s.Add("neighbours", when(spatial.ListsNeighbours, neighbours))
		if r.Commander != nil {
			s.Add("follow", when(r.ChoosesGoals, follow))
			s.Add("engage", when(r.ChoosesGoals, engage))
		}
		if spatial.Charts(r) {
			s.Add("chart", when(r.ChoosesGoals, chart))
		}
		s.Add("advance", when(r.ChoosesGoals, advance))
		s.Add("drive", when(r.PlansSteps, drive))
		s.Add("jostle", when(r.PlansSteps, jostle))
		s.Add("move", when(rules.Tick.IsBeat, move))
		s.Add("refit", when(rules.Tick.IsBeat, refit))
		s.Add("track", when(rules.Tick.IsBeat, track))
		s.Add("release", when(rules.Tick.IsBeat, release))
	}
	s.Add("radar", radar)
	s.Add("fire", fire)
	s.Sync("launch") // bullets fly in the tick in which they are fired
	s.Add("flight", flight)
	if r.HasAbilities {
		s.Add("trigger", trigger)
		s.Add("react", react)
		s.Add("cast", cast)
		s.Add("affect", affect)
	}
	s.Add("damage", damage)
	if r.HasAbilities {
		s.Add("mourn", mourn)
	}
	s.Add("bury", bury)
	s.Add("notify", notify)
	s.Add("wake", wake)
	if r.Commander != nil {
		s.Add("tally", tally)
		s.Add("capture", when(rules.Tick.IsBeat, capture))
	}
	s.Add("outcome", outcome)
	s.Sync("despawn")
}

// when makes a system run only in some ticks.
func when(due func(rules.Tick) bool, system func(*ecs.System) ecs.Run) func(*ecs.System) ecs.Run {
	return func(s *ecs.System) ecs.Run {
		clock := ecs.ReadResource[clock](s)
		return system(s).If(func() bool { return due(clock.now) })
	}
}

// Step computes the next tick.
func (b *build) Step(impacts *battle.Impacts) {
	b.clock.now = b.score.Tick + 1
	b.display.impacts = impacts
	if b.index.Scattered(b.clock.now) {
		b.regroup()
	}
	b.Scheduler.Run()
	battle.Reinforce(b.rules, b)
	b.gate.Admit(b)
}

// Score returns the battle's totals.
func (b *build) Score() battle.Score { return b.score }
