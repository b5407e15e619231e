package ecs

import (
	"fmt"
	"reflect"
)

// System is what a system's setup function uses to get at the world. Getting
// access declares it, and the [Scheduler] orders systems by what they declared.
// The handles last as long as the scheduler, but can be got only during setup.
type System struct {
	name      string
	world     *World
	scheduler *Scheduler
	settingUp bool
	problems  []error

	access        map[subject]mode
	columns       []*kind // those that its queries name by handle
	before, after []string

	commands *Commands
	editors  []editor
	spawners []*Spawner
	outboxes []outbox
}

// subject is something that systems can conflict over.
type subject struct {
	class class
	typ   reflect.Type
}

type class uint8

const (
	aComponent class = iota
	aResource
	anEvent
)

type mode uint8

const (
	reads mode = iota + 1
	writes
)

// Read returns the handle for components of type T, and declares that s reads
// them. Writing through it is a data race.
func Read[T any](s *System) Component[T] {
	s.declare(subject{aComponent, reflect.TypeFor[T]()}, reads)
	return Use[T](s.world)
}

// Write returns the handle for components of type T, and declares that s reads
// and changes them. A parallel loop must use only its own chunk's values of a
// component that it changes.
func Write[T any](s *System) Component[T] {
	s.declare(subject{aComponent, reflect.TypeFor[T]()}, writes)
	return Use[T](s.world)
}

// ReadShared returns the handle for shared components of type T. They change
// only at sync points, through [DeferShared].
func ReadShared[T comparable](s *System) Shared[T] {
	s.declare(subject{aComponent, reflect.TypeFor[T]()}, reads)
	return UseShared[T](s.world)
}

// Query returns the entities that meet all terms, like [World.Query].
func (s *System) Query(terms ...Term) *Query {
	s.mustBeSettingUp()
	for _, term := range terms {
		if c := term.condition(); c.isColumn && !c.kind.isTag() {
			s.columns = append(s.columns, c.kind)
		}
	}
	return s.world.Query(terms...)
}

// Before makes s finish before the named system or sync point starts.
func (s *System) Before(name string) {
	s.mustBeSettingUp()
	s.before = append(s.before, name)
}

// After makes s start after the named system or sync point has finished.
func (s *System) After(name string) {
	s.mustBeSettingUp()
	s.after = append(s.after, name)
}

// Workers returns the scheduler's number of workers. See [Chunk.Worker].
func (s *System) Workers() int { return s.scheduler.workers }

// World returns the world, for [World.Alive] and [World.Len]. The scheduler
// knows nothing of components and resources that are reached through it.
func (s *System) World() *World { return s.world }

func (*System) sealed() {}

// setUp calls the system's setup function and checks what it declared.
func (s *System) setUp(setup func(*System) Run) Run {
	s.settingUp = true
	run := setup(s)
	s.settingUp = false

	for _, k := range s.columns {
		if s.access[k.subject()] == 0 {
			s.refuse("queries %v through a handle from elsewhere: use Read, Write or With", k.typ)
		}
	}
	for _, spawner := range s.spawners {
		spawner.table = s.world.table(spawner.signature)
	}
	return run
}

func (s *System) declare(what subject, m mode) {
	s.mustBeSettingUp()
	s.access[what] = max(s.access[what], m)
}

func (s *System) conflictsWith(other *System) bool {
	for what, mine := range s.access {
		if other.contests(what, mine) {
			return true
		}
	}
	return false
}

// contests reports whether another system's use of something can't overlap with s.
func (s *System) contests(what subject, theirs mode) bool {
	mine := s.access[what]
	return mine != 0 && max(mine, theirs) == writes
}

// refuse records a mistake for Build to return.
func (s *System) refuse(format string, args ...any) {
	s.problems = append(s.problems, fmt.Errorf("ecs: system %q %s", s.name, fmt.Sprintf(format, args...)))
}

func (s *System) mustBeSettingUp() {
	if !s.settingUp {
		panic(fmt.Sprintf("ecs: system %q made a declaration after its setup: %s", s.name, inSetup))
	}
}
