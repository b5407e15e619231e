package ecs

import "fmt"

// Shared is a handle to a shared component: a value stored once for a whole
// table, so that selecting by it costs nothing per entity. Each value in use
// makes tables of its own, which suits types with few values, such as a team.
// Get a handle from [UseShared], or in a system from [ReadShared].
//
// As a [Term] it selects the entities that have any value of T.
type Shared[T comparable] struct {
	values *sharedValues[T]
	kind   *kind
}

// sharedValues numbers the values seen so far, from 1.
type sharedValues[T comparable] struct {
	numberOf map[T]uint32
	byNumber []T // the first is the zero value, for tables without a T
}

func (v *sharedValues[T]) text(number uint32) string { return fmt.Sprint(v.byNumber[number]) }

// UseShared returns the handle for shared components of type T, for use
// outside systems. A type is either shared or plain throughout a world.
func UseShared[T comparable](w *World) Shared[T] {
	k := kindFor[T](w)
	if k.column != nil {
		panic("ecs: " + k.typ.String() + " is a plain component: use Use, Read, Write or Defer")
	}
	if k.values == nil {
		w.mustBeIdle("the first use of "+k.typ.String(), inSetup)
		k.values = &sharedValues[T]{numberOf: map[T]uint32{}, byNumber: make([]T, 1)}
	}
	return Shared[T]{k.values.(*sharedValues[T]), k}
}

// Is names one value. In a query it selects the entities with that value, and
// in an archetype or a spawner it gives it to them.
func (s Shared[T]) Is(value T) Part {
	s.kind.world.mustBeIdle("Shared.Is", inSetup)
	return sharedValue{s.kind, s.number(value)}
}

// Of returns the value that all entities of a chunk share, or the zero value
// if they have no T.
func (s Shared[T]) Of(c Chunk) T {
	number, _ := c.table.signature.value(s.kind.id)
	return s.values.byNumber[number]
}

// Get returns e's value, and whether e is alive and has one.
func (s Shared[T]) Get(e Entity) (value T, ok bool) {
	w := s.kind.world
	r := w.find(e)
	if r == nil {
		return value, false
	}
	number, ok := w.tables[r.table].signature.value(s.kind.id)
	return s.values.byNumber[number], ok
}

// Set gives e a value, moving it to that value's table. It does nothing if e
// is dead.
func (s Shared[T]) Set(e Entity, value T) {
	s.kind.world.mustBeIdle("Shared.Set", "use DeferShared")
	s.add(e, value)
}

// Remove takes e's T away. It does nothing if e is dead or has none.
func (s Shared[T]) Remove(e Entity) {
	s.kind.world.mustBeIdle("Shared.Remove", "use DeferShared")
	s.remove(e)
}

func (s Shared[T]) add(e Entity, value T) {
	s.kind.world.shift(e, trait{s.kind.id, s.number(value)})
}

func (s Shared[T]) remove(e Entity) {
	s.kind.world.shift(e, trait{kind: s.kind.id})
}

func (s Shared[T]) number(value T) uint32 {
	v := s.values
	number, known := v.numberOf[value]
	if !known {
		number = uint32(len(v.byNumber))
		v.numberOf[value] = number
		v.byNumber = append(v.byNumber, value)
	}
	return number
}

func (s Shared[T]) condition() condition { return condition{kind: s.kind} }

// shift moves e to the table with a shared value, or with none if that is 0.
func (w *World) shift(e Entity, change trait) {
	r := w.find(e)
	if r == nil {
		return
	}
	from := w.tables[r.table]
	to := from.shifted[change]
	if to == nil {
		s := from.signature.without(change.kind)
		if change.value != 0 {
			s = s.with(change)
		}
		to = w.table(s)
		if from.shifted == nil {
			from.shifted = map[trait]*table{}
		}
		from.shifted[change] = to
	}
	if to != from {
		w.move(r, to)
	}
}

type sharedValue struct {
	kind   *kind
	number uint32
}

func (v sharedValue) condition() condition { return condition{kind: v.kind, value: v.number} }

func (sharedValue) part() {}
