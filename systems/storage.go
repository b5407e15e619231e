package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
)

// storage reaches the components from outside the systems, between ticks.
type storage struct {
	world *ecs.World

	army        ecs.Shared[rules.Army]
	id          ecs.Component[rules.ID]
	kind        ecs.Component[rules.KindID]
	position    ecs.Component[rules.Point]
	health      ecs.Component[rules.Health]
	radar       ecs.Component[rules.Radar]
	target      ecs.Component[target]
	gun         ecs.Component[gun]
	radarAlarm  ecs.Component[radarAlarm]
	gunAlarm    ecs.Component[gunAlarm]
	motion      ecs.Component[rules.Motion]
	unrest      ecs.Component[unrest]
	stepDue     ecs.Component[stepDue]
	status      ecs.Component[rules.Status]
	statusAlarm ecs.Component[statusAlarm]
	orders      ecs.Component[rules.Orders]
	extras      []ecs.Part // the components that tanks have only in some battles
	tanks       *ecs.Query

	course      ecs.Component[rules.Course]
	shell       ecs.Component[shell]
	flightAlarm ecs.Component[flightAlarm]
	bullets     *ecs.Query
}

func newStorage(w *ecs.World, r *rules.Rules) storage {
	s := storage{
		world: w,

		army:        ecs.UseShared[rules.Army](w),
		id:          ecs.Use[rules.ID](w),
		kind:        ecs.Use[rules.KindID](w),
		position:    ecs.Use[rules.Point](w),
		health:      ecs.Use[rules.Health](w),
		radar:       ecs.Use[rules.Radar](w),
		target:      ecs.Use[target](w),
		gun:         ecs.Use[gun](w),
		radarAlarm:  ecs.Use[radarAlarm](w),
		gunAlarm:    ecs.Use[gunAlarm](w),
		motion:      ecs.Use[rules.Motion](w),
		unrest:      ecs.Use[unrest](w),
		stepDue:     ecs.Use[stepDue](w),
		status:      ecs.Use[rules.Status](w),
		statusAlarm: ecs.Use[statusAlarm](w),
		orders:      ecs.Use[rules.Orders](w),
		tanks:       w.Query(ecs.With[gun](w)),

		course:      ecs.Use[rules.Course](w),
		shell:       ecs.Use[shell](w),
		flightAlarm: ecs.Use[flightAlarm](w),
		bullets:     w.Query(ecs.With[shell](w)),
	}
	if r.Mobile() {
		s.extras = append(s.extras, s.motion, s.unrest, s.stepDue)
	}
	if r.HasAbilities {
		s.extras = append(s.extras, s.status, s.statusAlarm)
	}
	if r.Commander != nil {
		s.extras = append(s.extras, s.orders)
	}
	return s
}

func (s *storage) tankArchetype(army rules.Army) *ecs.Archetype {
	parts := []ecs.Part{
		s.army.Is(army), s.id, s.kind, s.position, s.health,
		s.radar, s.target, s.gun, s.radarAlarm, s.gunAlarm,
	}
	return s.world.Archetype(append(parts, s.extras...)...)
}

func (s *storage) bulletArchetype() *ecs.Archetype {
	return s.world.Archetype(s.course, s.shell, s.flightAlarm)
}

// optional returns a row of a column that only some battles have, or nil.
func optional[T any](column []T, row int) *T {
	if column == nil {
		return nil
	}
	return &column[row]
}
