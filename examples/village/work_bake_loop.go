package main

const (
	doughPerLoaf  = 24
	slicesPerLoaf = 5
)

func (l WorkBakeLoop) run() {
	for i := range l.Len() {
		if l.Output[i].Dough++; l.Output[i].Dough == doughPerLoaf {
			l.Output[i].Dough = 0
			l.SpawnBread(Loaf{Slices: slicesPerLoaf})
		}
		if l.Stamina[i].Points -= bakingRate; l.Stamina[i].Points <= 0 {
			l.AddResting(i)
		}
	}
}
