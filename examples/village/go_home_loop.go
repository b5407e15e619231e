package main

// run may remove Resting in the very tick in which work adds it. The later system's change counts,
// which is why the graph has an arrow from work to here.
func (l GoHomeLoop) run() {
	if l.Clock.Phase == Shift {
		return
	}
	for i, dwarf := range l.Dwarf {
		l.RemoveAtWork(i)
		l.RemoveResting(i)
		l.AddWalking(i, Walking{To: dwarf.Home})
	}
}
