package ecs

import "reflect"

// Commands despawns entities at the next sync point.
type Commands struct {
	doomed queue[Entity]
}

// Commands declares that s despawns entities.
func (s *System) Commands() *Commands {
	s.mustBeSettingUp()
	if s.commands == nil {
		s.commands = &Commands{newQueue[Entity](s.Workers())}
	}
	return s.commands
}

// Despawn removes e at the next sync point, unless it is dead by then. c is
// the chunk that the loop was called with; e need not be in it.
func (cmds *Commands) Despawn(c Chunk, e Entity) {
	cmds.doomed.push(c, e)
}

// Deferred adds and removes components of type T at the next sync point.
// Changes to an entity that is dead by then are dropped, and of several changes
// to one entity the last counts.
type Deferred[T any] struct {
	edits  queue[edit[T]]
	target editable[T]
}

type edit[T any] struct {
	value  T
	entity Entity
	remove bool
}

// editable is a Component[T] or a Shared[T].
type editable[T any] interface {
	add(e Entity, value T)
	remove(e Entity)
}

// editor is a Deferred of any type.
type editor interface {
	subject() subject
	len() int
	apply()
	reset()
}

// Defer declares that s adds or removes components of type T.
func Defer[T any](s *System) *Deferred[T] {
	s.mustBeSettingUp()
	return deferTo[T](s, Use[T](s.world))
}

// DeferShared declares that s sets or removes shared components of type T.
func DeferShared[T comparable](s *System) *Deferred[T] {
	s.mustBeSettingUp()
	return deferTo[T](s, UseShared[T](s.world))
}

func deferTo[T any](s *System, target editable[T]) *Deferred[T] {
	d, ok := findAs[*Deferred[T]](s.editors)
	if !ok {
		d = &Deferred[T]{newQueue[edit[T]](s.Workers()), target}
		s.editors = append(s.editors, d)
	}
	return d
}

// Set gives e a value at the next sync point, adding the component if e lacks
// it. c is the chunk that the loop was called with; e need not be in it.
func (d *Deferred[T]) Set(c Chunk, e Entity, value T) {
	d.edits.push(c, edit[T]{value: value, entity: e})
}

// Remove takes e's T away at the next sync point, if it has one then.
func (d *Deferred[T]) Remove(c Chunk, e Entity) {
	d.edits.push(c, edit[T]{entity: e, remove: true})
}

func (d *Deferred[T]) apply() {
	for _, span := range d.edits.spans() {
		for _, edit := range d.edits.items(span) {
			if edit.remove {
				d.target.remove(edit.entity)
			} else {
				d.target.add(edit.entity, edit.value)
			}
		}
	}
	d.reset()
}

func (d *Deferred[T]) subject() subject { return subject{aComponent, reflect.TypeFor[T]()} }

func (d *Deferred[T]) len() int { return d.edits.len() }

func (d *Deferred[T]) reset() { d.edits.reset() }
