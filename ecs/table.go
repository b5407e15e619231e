package ecs

import (
	"fmt"
	"math"
)

const (
	firstCapacity = 8
	maxRows       = math.MaxInt32
)

// table holds the entities that have the same components and shared values.
type table struct {
	id        uint32
	len       uint32
	entities  []Entity                 // as long as the table's capacity
	data      []column                 // the columns that hold bytes
	removers  []func(row, last uint32) // one for each of data
	tags      []column
	signature signature
	shifted   map[trait]*table // by a shared value set, or removed (value 0)
}

// table returns the table with a signature, making it if need be.
func (w *World) table(s signature) *table {
	key := s.key()
	if t := w.tableOf[key]; t != nil {
		return t
	}
	t := &table{id: uint32(len(w.tables)), signature: s}
	w.tables = append(w.tables, t)
	w.tableOf[key] = t
	for _, k := range w.kinds {
		t.attach(k)
	}
	for _, q := range w.queries {
		q.consider(t)
	}
	return t
}

// attach introduces a new table and a component type to each other.
func (t *table) attach(k *kind) {
	k.toggled = append(k.toggled, nil)
	if k.column == nil {
		return
	}
	_, has := t.signature.value(k.id)
	k.column.addTable(has)
	switch {
	case has && k.isTag():
		t.tags = append(t.tags, k.column)
	case has:
		t.data = append(t.data, k.column)
	}
}

// extend adds n rows of zero values and returns the first. Their entities are
// the caller's to fill in.
func (t *table) extend(n int) uint32 {
	first := t.len
	if n > len(t.entities)-int(first) {
		t.makeRoom(n)
	}
	t.len += uint32(n)
	return first
}

func (t *table) makeRoom(n int) {
	mustFit(n, int(t.len))
	t.grow(max(int(t.len)+n, 2*min(len(t.entities), maxRows/2), firstCapacity))
}

func mustFit(more, rows int) {
	if more < 0 || more > maxRows-rows {
		panic(fmt.Sprintf("ecs: no room for %d rows: ask for 0 to %d", more, maxRows-rows))
	}
}

func (t *table) grow(capacity int) {
	t.entities = withCapacity(t.entities[:t.len], capacity)[:capacity]
	t.removers = t.removers[:0]
	for _, c := range t.data {
		c.grow(t.id, t.len, capacity)
		t.removers = append(t.removers, c.remover(t.id))
	}
	for _, c := range t.tags {
		c.grow(t.id, t.len, capacity)
	}
}

func countRows(tables []*table) int {
	rows := 0
	for _, t := range tables {
		rows += int(t.len)
	}
	return rows
}
