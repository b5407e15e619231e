package main

func (l SetOutLoop) run() {
	if l.Clock.Phase != Shift {
		return
	}
	for i, dwarf := range l.Dwarf {
		l.RemoveAtHome(i)
		l.AddWalking(i, Walking{To: dwarf.Workplace})
	}
}
