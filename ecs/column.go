package ecs

// column is what a table needs of a component's storage without knowing its
// type. Tables are given by id.
type column interface {
	addTable(present bool)
	grow(table, rows uint32, capacity int)
	remover(table uint32) func(row, last uint32)
	move(table, row, last, toTable, toRow uint32)
	compact(table uint32, moves []rowMove, oldLen, newLen uint32)
}

// columns stores one component type: a slice for each table, nil where the
// table lacks it. A slice is as long as its table's capacity, and zero past
// the last row. So spawning touches no column, and no dead row keeps a pointer
// from the garbage collector.
type columns[T any] struct {
	byTable [][]T
}

func (c *columns[T]) addTable(present bool) {
	var values []T
	if present {
		values = []T{}
	}
	c.byTable = append(c.byTable, values)
}

func (c *columns[T]) grow(table, rows uint32, capacity int) {
	c.byTable[table] = withCapacity(c.byTable[table][:rows], capacity)[:capacity]
}

// remover returns a function that overwrites a row with the last, good until
// the table grows. It is faster than a method, which must find the slice first.
func (c *columns[T]) remover(table uint32) func(row, last uint32) {
	values := c.byTable[table]
	return func(row, last uint32) {
		var zero T
		values[row] = values[last]
		values[last] = zero
	}
}

// move copies a row to another table, if that has the component, and then
// overwrites it with the last.
func (c *columns[T]) move(table, row, last, toTable, toRow uint32) {
	var zero T
	values := c.byTable[table]
	if to := c.byTable[toTable]; to != nil {
		to[toRow] = values[row]
	}
	values[row] = values[last]
	values[last] = zero
}

// compact removes many rows. No move depends on another, so the
// processor overlaps their cache misses.
func (c *columns[T]) compact(table uint32, moves []rowMove, oldLen, newLen uint32) {
	values := c.byTable[table]
	for _, m := range moves {
		values[m.to] = values[m.from]
	}
	clear(values[newLen:oldLen])
}
