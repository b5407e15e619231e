package systems

import (
	"metalrain/ecs"
	"metalrain/internal/battle"
	"metalrain/internal/rules"
	"metalrain/internal/spatial"
)

// damage takes each hit off its victim's health. It is one job, since two hits may share a victim.
func damage(s *ecs.System) ecs.Run {
	roster, audience := ecs.ReadResource[roster](s), ecs.WriteResource[audience](s)
	army, health := ecs.ReadShared[rules.Army](s), ecs.Write[rules.Health](s)
	id, kind, position := ecs.Read[rules.ID](s), ecs.Read[rules.KindID](s), ecs.Read[rules.Point](s)
	landings, deaths := ecs.Receive[landing](s), ecs.Send[death](s)

	return s.Once(func(c ecs.Chunk) {
		for _, hit := range landings.All() {
			if hit.victim == spatial.NoSlot {
				continue
			}
			tank := roster.entities[hit.victim]
			fatal := health.Get(tank).Take(hit.damage)
			side, _ := army.Get(tank)
			if fatal {
				deaths.Send(c, death{tank, hit.victim, side})
			}
			if audience.impacts != nil {
				audience.impacts.Note(battle.Impact{
					Victim: *id.Get(tank), Army: side, Kind: *kind.Get(tank), Position: *position.Get(tank), Fatal: fatal,
				})
			}
		}
	})
}

// bury takes destroyed tanks out of the index and the world.
func bury(s *ecs.System) ecs.Run {
	index, deaths, commands := ecs.WriteResource[spatial.Index](s), ecs.Receive[death](s), s.Commands()

	return s.Once(func(c ecs.Chunk) {
		for _, dead := range deaths.All() {
			index.Remove(dead.slot)
			commands.Despawn(c, dead.tank)
		}
	})
}
