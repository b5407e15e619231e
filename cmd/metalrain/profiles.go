package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/pprof"
	"runtime/trace"
)

// profileFlags ask for Go's own profiles of the ticks.
type profileFlags struct {
	CPUProfile string `name:"cpuprofile" placeholder:"FILE" help:"Write a CPU profile, for \"go tool pprof\"."`
	Trace      string `placeholder:"FILE" help:"Write an execution trace, for \"go tool trace\"."`
}

func (p profileFlags) start() (stop func() error, err error) {
	if p.Trace != "" && filepath.Clean(p.Trace) == filepath.Clean(p.CPUProfile) {
		return nil, errors.New("--cpuprofile and --trace need a file each")
	}
	stopCPU, err := startProfile(p.CPUProfile, pprof.StartCPUProfile, pprof.StopCPUProfile)
	if err != nil {
		return nil, fmt.Errorf("--cpuprofile: %w", err)
	}
	stopTrace, err := startProfile(p.Trace, trace.Start, trace.Stop)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("--trace: %w", err), stopCPU())
	}
	return func() error { return errors.Join(stopTrace(), stopCPU()) }, nil
}

func startProfile(path string, start func(io.Writer) error, stop func()) (finish func() error, err error) {
	if path == "" {
		return func() error { return nil }, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	// The runtime drops write errors; the buffer keeps the first for Flush.
	buffer := bufio.NewWriter(file)
	if err := start(buffer); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() error {
		stop()
		return errors.Join(buffer.Flush(), file.Close())
	}, nil
}
