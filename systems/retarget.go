package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/spatial"
)

// retargeter lets a system give a tank a target, whatever its radar has chosen. The system must be one job.
// It needs a battle in which tanks can move, since only there can the index release a hunter.
type retargeter struct {
	index      *spatial.Index
	id         ecs.Component[rules.ID]
	target     ecs.Component[target]
	gun        ecs.Component[gun]
	radarAlarm ecs.Component[radarAlarm]
	gunAlarm   ecs.Component[gunAlarm]
}

func newRetargeter(s *ecs.System) *retargeter {
	return &retargeter{
		index:      ecs.WriteResource[spatial.Index](s),
		id:         ecs.Read[rules.ID](s),
		target:     ecs.Write[target](s),
		gun:        ecs.Write[gun](s),
		radarAlarm: ecs.Write[radarAlarm](s),
		gunAlarm:   ecs.Write[gunAlarm](s),
	}
}

// retarget aims a tank at a living enemy. nextFire is the tick in which the fire system next runs.
func (r *retargeter) retarget(tank ecs.Entity, enemy spatial.Slot, nextFire rules.Tick) {
	self := r.index.Slot(*r.id.Get(tank))
	aim, gun := r.target.Get(tank), r.gun.Get(tank)
	if r.index.Alive(aim.slot) {
		r.index.Release(self, aim.slot)
	}
	r.index.Hunt(self, enemy)
	aim.slot = enemy
	gun.strike = spatial.Untraced
	*r.radarAlarm.Get(tank) = never
	*r.gunAlarm.Get(tank) = alarmAt[gunAlarm](max(nextFire, gun.reload.Due))
}
