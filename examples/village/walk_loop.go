package main

import "cmp"

func (l WalkLoop) run() {
	for i, walking := range l.Walking {
		at := &l.Position[i].At
		for axis, goal := range walking.To {
			at[axis] += int16(cmp.Compare(goal, at[axis]))
		}
		if *at != walking.To {
			continue
		}
		l.RemoveWalking(i)
		if *at == l.Dwarf[i].Home {
			l.AddEating(i, Eating{Bites: bitesPerMeal})
		} else {
			l.AddAtWork(i)
		}
	}
}
