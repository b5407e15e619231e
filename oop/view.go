package oop

import "metalrain/internal/battle"

// Fill adds what lies in the view's area to the view.
func (f *battlefield) Fill(view *battle.View) {
	for _, army := range f.armies {
		for _, t := range army.tanks {
			if view.Area.Contains(t.position) {
				view.Tanks = append(view.Tanks, t.view())
			}
		}
	}
	substeps := f.rules.Substeps()
	for _, b := range f.bullets {
		view.AddBullet(b.army, b.kind, &b.course, f.score.Tick, substeps)
	}
}

func (t *tank) view() battle.TankView {
	view := battle.TankView{ID: t.id, Army: t.army.side, Kind: t.kind.ID(), Position: t.position, Health: int32(t.health)}
	if t.target != nil {
		view.Aiming, view.Target = true, t.target.position
	}
	return view
}
