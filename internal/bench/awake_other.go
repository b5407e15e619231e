//go:build !windows

package bench

// keepAwake does nothing here. docs/benchmarking.md names the system's own command for it.
func keepAwake() (release func()) { return func() {} }
