package main

func (l WorkMineLoop) run() {
	for i := range l.Len() {
		l.Output[i].Ore++
		if l.Stamina[i].Points -= miningRate; l.Stamina[i].Points <= 0 {
			l.AddResting(i)
		}
	}
}
