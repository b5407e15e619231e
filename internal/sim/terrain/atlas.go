package terrain

import (
	"slices"
	"sync"

	"metalrain/internal/sim/rules"
)

// atlas keeps the fields that routes have needed. A field follows from its page alone, so keeping it changes no answer.
type atlas struct {
	lock   sync.Mutex
	fields map[page]func() *field // each computes its field when it is first called
	legs   int                    // no fewer than the fields have in all
	floods sync.Pool
}

// page says which field is wanted.
type page struct {
	source rules.Point
	reach  int // the most corners that it has
}

// mostLegs is where the atlas starts afresh, at some 50 MB.
const mostLegs = 1 << 21

// fieldOf holds the lock only to look a page up, so several workers can compute different fields at once.
func (m *Map) fieldOf(p page) *field {
	a := &m.atlas
	a.lock.Lock()
	compute, known := a.fields[p]
	if !known {
		if a.fields == nil || a.legs > mostLegs {
			a.fields, a.legs = map[page]func() *field{}, 0
		}
		compute = sync.OnceValue(func() *field { return m.computeField(p) })
		a.fields[p] = compute
		a.legs += min(p.reach, len(m.corners))
	}
	a.lock.Unlock()
	return compute()
}

func (m *Map) computeField(p page) *field {
	f, spare := m.atlas.floods.Get().(*flood)
	if !spare {
		f = m.newFlood()
	}
	defer m.atlas.floods.Put(f)

	f.reset()
	for _, id := range m.rooms[m.roomAt(p.source)].corners {
		f.seed(id, p.source)
	}
	stoppedShort := f.run(p.reach)
	if p.reach >= len(m.corners) {
		return &field{legs: slices.Clone(f.legs)}
	}
	part := &field{corners: slices.Sorted(slices.Values(f.settled)), legs: make([]leg, len(f.settled))}
	for i, id := range part.corners {
		part.legs[i] = f.legs[id]
	}
	if stoppedShort {
		part.hub = f.hubOf()
	}
	return part
}
