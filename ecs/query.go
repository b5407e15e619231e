package ecs

import "iter"

// Query is the set of entities that meet some terms. It follows the world as
// that changes, and any number of goroutines may read it at once.
type Query struct {
	conditions []condition
	tables     []*table
}

// Query returns the entities that meet all terms; with none, every entity.
// Asking again with the same terms returns the same Query.
func (w *World) Query(terms ...Term) *Query {
	w.mustBeIdle("Query", inSetup)
	q := &Query{}
	var key []byte
	for _, term := range terms {
		c := term.condition()
		c.kind.mustBelongTo(w)
		q.conditions = append(q.conditions, c)
		key = c.appendKey(key)
	}
	if known := w.queries[string(key)]; known != nil {
		return known
	}
	for _, t := range w.tables {
		q.consider(t)
	}
	w.queries[string(key)] = q
	return q
}

func (q *Query) consider(t *table) {
	for _, c := range q.conditions {
		if !c.holds(t.signature) {
			return
		}
	}
	q.tables = append(q.tables, t)
}

// Count returns the number of entities in the query.
func (q *Query) Count() int {
	return countRows(q.tables)
}

// Chunks yields one chunk for each table of the query that has rows, in the
// order in which the tables were made. A structural change moves rows, so
// collect the entities to change, and change them after the loop.
//
// A system may use Chunks inside its loop, to look at other entities.
func (q *Query) Chunks() iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) {
		for _, t := range q.tables {
			if t.len > 0 && !yield(Chunk{table: t, end: t.len}) {
				return
			}
		}
	}
}

// Chunk is a run of rows in one table. [Component.In] gives its values, and
// [Shared.Of] its shared ones. It is good until the next structural change.
//
// The chunk that a system's loop is called with also tells commands and events
// where they come from, which is what keeps them in order.
type Chunk struct {
	table      *table
	start, end uint32
	worker     *worker // nil unless the scheduler made the chunk
}

// Len returns the number of rows.
func (c Chunk) Len() int {
	return int(c.end - c.start)
}

// Entities returns the entity of each row. Do not change the slice.
func (c Chunk) Entities() []Entity {
	return c.table.entities[c.start:c.end:c.end]
}

// Worker returns the number of the worker that is running the loop, from 0 to
// below [System.Workers]. No two calls that overlap have the same number, so it
// can pick scratch memory; results must not depend on it. Ask the chunk that
// the loop was called with: those from [Query.Chunks] always say 0.
func (c Chunk) Worker() int {
	if c.worker == nil {
		return 0
	}
	return c.worker.id
}
