package main

func (l SleepLoop) run() {
	if l.Clock.Phase != Night {
		return
	}
	for i := range l.Len() {
		l.RemoveAtHome(i)
		l.AddAsleep(i)
	}
}
