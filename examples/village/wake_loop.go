package main

func (l WakeLoop) run() {
	if l.Clock.Phase == Night {
		return
	}
	for i := range l.Len() {
		l.RemoveAsleep(i)
		l.AddEating(i, Eating{Bites: bitesPerMeal})
	}
}
