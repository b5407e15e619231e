package ecs

import (
	"errors"
	"fmt"
)

var errGoexit = errors.New("it called runtime.Goexit, as t.Fatal does: return or panic instead")

// PanicError is what [Scheduler.Run] panics with when a system has panicked.
type PanicError struct {
	System string // the system's name
	Value  any    // what it panicked with
	Stack  []byte // the stack of the worker, at the panic
}

// Error gives the system's name, its panic and its stack.
func (p *PanicError) Error() string {
	return fmt.Sprintf("ecs: system %q panicked: %v\n\n%s", p.System, p.Value, p.Stack)
}

// Unwrap returns Value if that is an error, and otherwise nil.
func (p *PanicError) Unwrap() error {
	err, _ := p.Value.(error)
	return err
}
