package ecs

// Term is one condition of a query: a [Component] or [Shared] handle, a value
// from [Shared.Is], or a filter from [With] or [Without].
type Term interface {
	condition() condition
}

// With selects the entities that have a T, plain or shared. It gives no access
// to the values, so it does not make a system wait for any other.
func With[T any](scope Scope) Term {
	return condition{kind: kindFor[T](scope.World())}
}

// Without selects the entities that have no T, plain or shared.
func Without[T any](scope Scope) Term {
	return condition{kind: kindFor[T](scope.World()), absent: true}
}

type condition struct {
	kind     *kind
	value    uint32 // the number of a shared value, or 0 for any
	absent   bool
	isColumn bool // given as a Component, so a system must have declared it
}

func (c condition) condition() condition { return c }

func (c condition) trait() trait { return trait{c.kind.id, c.value} }

func (c condition) holds(s signature) bool {
	value, has := s.value(c.kind.id)
	if c.absent {
		return !has
	}
	return has && (c.value == 0 || c.value == value)
}

func (c condition) appendKey(key []byte) []byte {
	sign := byte('+')
	if c.absent {
		sign = '-'
	}
	return c.trait().appendKey(append(key, sign))
}
