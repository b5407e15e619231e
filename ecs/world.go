package ecs

import (
	"fmt"
	"reflect"
)

// World holds entities, their components and resources. Make one with
// [NewWorld].
//
// Any number of goroutines may read a World, and write to different component
// values in it. A structural change (spawning, despawning, adding or removing a
// component, setting a shared one) must have the World to itself, and panics
// during [Scheduler.Run]: systems defer theirs.
type World struct {
	directory
	running bool

	tables    []*table // in order of creation; the first has no components
	tableOf   map[string]*table
	kinds     []*kind
	kindOf    map[reflect.Type]*kind
	queries   map[string]*Query
	resources map[reflect.Type]*resource
}

// NewWorld returns an empty world.
func NewWorld() *World {
	w := &World{
		tableOf:   map[string]*table{},
		kindOf:    map[reflect.Type]*kind{},
		queries:   map[string]*Query{},
		resources: map[reflect.Type]*resource{},
	}
	w.table(nil)
	return w
}

// Len returns the number of living entities.
func (w *World) Len() int {
	return countRows(w.tables)
}

// Alive reports whether e has been spawned and not yet despawned.
func (w *World) Alive(e Entity) bool {
	return w.find(e) != nil
}

// Row returns a chunk that holds e alone, if e is alive, so that code written
// for chunks can serve one entity.
func (w *World) Row(e Entity) (c Chunk, alive bool) {
	r := w.find(e)
	if r == nil {
		return Chunk{}, false
	}
	return Chunk{table: w.tables[r.table], start: r.row, end: r.row + 1}, true
}

// Despawn removes e and its components. The last row of its table takes its
// place. Despawning a dead entity does nothing.
func (w *World) Despawn(e Entity) {
	w.mustBeIdle("World.Despawn", "use System.Commands")
	r := w.find(e)
	if r == nil {
		return
	}
	t, row := w.tables[r.table], r.row
	w.release(e, r)
	w.closeGap(t, row)
	for _, remove := range t.removers {
		remove(row, t.len)
	}
}

// move takes the entity of r to another table, with the values that fit there.
func (w *World) move(r *record, to *table) {
	from, row := w.tables[r.table], r.row
	newRow := to.extend(1)
	to.entities[newRow] = from.entities[row]
	for _, c := range from.data {
		c.move(from.id, row, from.len-1, to.id, newRow)
	}
	w.closeGap(from, row)
	r.table, r.row = to.id, newRow
}

// closeGap gives a vacated row to the table's last entity. Moving its values
// is left to the caller.
func (w *World) closeGap(t *table, row uint32) {
	t.len--
	last := t.entities[t.len]
	t.entities[row] = last
	w.records[last.index].row = row
}

func (w *World) mustBeIdle(call, remedy string) {
	if w.running {
		panicRunning(call, remedy)
	}
}

func panicRunning(call, remedy string) {
	panic(fmt.Sprintf("ecs: %s called while systems are running: %s", call, remedy))
}

// inSetup is the remedy for calls that belong before a system's loop.
const inSetup = "call it in the system's setup function, outside the loop"

// Scope is a [*World] or a [*System].
type Scope interface {
	// World returns the world that the scope belongs to.
	World() *World
	sealed()
}

// World returns w, which makes it a [Scope].
func (w *World) World() *World { return w }

func (*World) sealed() {}
