package ecs

import "reflect"

type resource struct {
	pointer any
	inUse   bool // a system holds the pointer
}

// SetResource makes value the world's one T: data that belongs to no entity,
// such as a clock or a spatial index. Systems keep the pointer, so it panics
// if it would replace one that a built system uses.
func SetResource[T any](w *World, value *T) {
	w.mustBeIdle("SetResource", "use WriteResource")
	typ := reflect.TypeFor[T]()
	if old := w.resources[typ]; old != nil && old.inUse {
		if old.pointer == any(value) {
			return
		}
		panic("ecs: systems hold the resource " + typ.String() + ": assign to *Resource(w) instead of replacing it")
	}
	w.resources[typ] = &resource{pointer: value}
}

// Resource returns the world's T, or nil if it has none. Systems use
// [ReadResource] or [WriteResource] instead.
func Resource[T any](w *World) *T {
	if r := w.resources[reflect.TypeFor[T]()]; r != nil {
		return r.pointer.(*T)
	}
	return nil
}

// ReadResource returns the world's T, and declares that s reads it. The
// resource must be set before [Scheduler.Build].
func ReadResource[T any](s *System) *T {
	return useResource[T](s, reads)
}

// WriteResource returns the world's T, and declares that s changes it. The
// workers of a parallel loop all see the same T, so they must keep to
// different parts of it.
func WriteResource[T any](s *System) *T {
	return useResource[T](s, writes)
}

func useResource[T any](s *System, m mode) *T {
	typ := reflect.TypeFor[T]()
	s.declare(subject{aResource, typ}, m)
	value := Resource[T](s.world)
	if value == nil {
		s.refuse("needs the resource %v: call SetResource before Build", typ)
		return new(T) // lets the setup function finish, so that Build can report it
	}
	s.world.resources[typ].inUse = true
	return value
}
