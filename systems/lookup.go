package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// lookup lets a system read any living tank, by its slot. It implements effects.Tanks.
type lookup struct {
	roster *roster
	kind   ecs.Component[rules.KindID]
	health ecs.Component[rules.Health]
	status ecs.Component[rules.Status]
}

func newLookup(s *ecs.System) *lookup {
	return &lookup{
		roster: ecs.ReadResource[roster](s),
		kind:   ecs.Read[rules.KindID](s),
		health: ecs.Read[rules.Health](s),
		status: ecs.Read[rules.Status](s),
	}
}

func (l *lookup) Kind(t spatial.Slot) rules.KindID    { return *l.kind.Get(l.roster.entities[t]) }
func (l *lookup) Health(t spatial.Slot) rules.Health  { return *l.health.Get(l.roster.entities[t]) }
func (l *lookup) Status(t spatial.Slot) *rules.Status { return l.status.Get(l.roster.entities[t]) }
