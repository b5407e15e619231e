package oop

import (
	"metalrain/internal/sim/battle"
)

// Fill adds what lies in the view's area to the view.
func (f *battlefield) Fill(view *battle.View) {
	for _, army := range f.armies {
		for _, t := range army.tanks {
			if view.Area.Contains(t.position) {
				view.Tanks = append(view.Tanks, t.view(f))
			}
		}
	}
	substeps := f.rules.Substeps()
	for _, b := range f.bullets {
		if f.rules.Kinds[b.kind].Indirect {
			view.AddShell(b.army, b.kind, &b.course, f.score.Tick, substeps)
		} else {
			view.AddBullet(b.army, b.kind, &b.course, f.score.Tick, substeps)
		}
	}
}

func (t *tank) view(f *battlefield) battle.TankView {
	view := battle.TankView{
		ID: t.id, Army: t.army.side, Kind: t.kindID, Position: t.position, Health: int32(t.health),
	}
	if t.target != nil {
		view.Aiming, view.Target = true, t.target.position
	}
	if t.motion != nil {
		view.Position = t.motion.Between(t.position, f.score.Tick)
	}
	if t.powers != nil {
		view.Aura = f.rules.Aura(t.status())
	}
	return view
}
