package systems

import (
	"metalrain/ecs"
	"metalrain/internal/sim/battle"
)

// Fill adds what lies in the view's area to the view.
func (b *build) Fill(view *battle.View) {
	for c := range b.tanks.Chunks() {
		for row, position := range b.position.In(c) {
			if view.Area.Contains(position) {
				view.Tanks = append(view.Tanks, b.tankView(c, row))
			}
		}
	}
	substeps := b.rules.Substeps()
	for c := range b.bullets.Chunks() {
		courses, shells := b.course.In(c), b.shell.In(c)
		for row := range courses {
			if army, kind := shells[row].army, shells[row].kind; b.rules.Kinds[kind].Indirect {
				view.AddShell(army, kind, &courses[row], b.score.Tick, substeps)
			} else {
				view.AddBullet(army, kind, &courses[row], b.score.Tick, substeps)
			}
		}
	}
}

func (b *build) tankView(c ecs.Chunk, row int) battle.TankView {
	view := battle.TankView{
		ID: b.id.In(c)[row], Army: b.army.Of(c), Kind: b.kind.In(c)[row],
		Position: b.position.In(c)[row], Health: int32(b.health.In(c)[row]),
	}
	if aim := b.target.In(c)[row].slot; b.index.Alive(aim) {
		view.Aiming = true
		view.Target = b.index.Position(aim)
	}
	if motions := b.motion.In(c); motions != nil {
		view.Position = motions[row].Between(view.Position, b.score.Tick)
	}
	if statuses := b.status.In(c); statuses != nil {
		view.Aura = b.rules.Aura(&statuses[row])
	}
	return view
}
