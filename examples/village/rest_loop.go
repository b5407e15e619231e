package main

func (l RestLoop) run() {
	for i := range l.Len() {
		if l.Stamina[i].Points += restRate; l.Stamina[i].Points >= restedStamina {
			l.RemoveResting(i)
		}
	}
}
