package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"strconv"

	"metalrain/internal/bench"
	"metalrain/internal/config"
	"metalrain/profiling"
)

type benchCommand struct {
	Repeats  count      `placeholder:"N" help:"Runs of each build in each battle (default: 6, enough for a 95% interval)."`
	Ticks    count      `placeholder:"N" help:"Stop each battle at this tick (default: as many as fit into ten minutes in all)."`
	Capacity bool       `help:"Find the most tanks that each build holds at 60 ticks a second."`
	Out      string     `placeholder:"DIR" default:"runs" help:"Where the bench gets its folder and its zip (default: runs)."`
	Machine  string     `placeholder:"NAME" help:"This machine's name in the report (default: the host name)."`
	Size     windowSize `placeholder:"WxH" default:"1920x1080" help:"The picture's size in real pixels (default: 1920x1080)."`
	Headless bool       `help:"Open no window, and measure the ticks alone."`

	selection bench.Selection
}

func (*benchCommand) Help() string {
	return `With no flags it plays four battles in the three builds for about ten minutes. Leave the PC alone meanwhile; Ctrl-C keeps what has finished. Here --preset, --config and --tanks can be repeated, and --mode and --workers take lists.

Examples:

    metalrain bench --machine laptop
    metalrain bench --preset heavy-17000 --mode parallel --workers 1,2,4 --ticks 120
    metalrain bench --tanks 2000 --tanks 20000 --tanks 200000 --radar indexed --headless
    metalrain bench --capacity`
}

func (c *benchCommand) Run(ctx context.Context, con console, request config.Request) error {
	measure, err := c.measurement(request)
	if err != nil {
		return err
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	dir, err := profiling.NewFolder(c.Out, c.Machine, "bench")
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	display := newBenchDisplay(con.err)
	options := bench.Options{
		Program: []string{program, "bench-run"}, Dir: dir, Machine: c.Machine,
		Repeats: int(c.Repeats), Ticks: int(c.Ticks), Timing: bench.UsualTiming(), Display: display,
	}
	if !c.Headless {
		options.Window = image.Point(c.Size)
	}
	b := bench.New(options)
	table, err := measure(ctx, b)
	display.erase()
	if errors.Is(err, bench.ErrInterrupted) {
		err = errInterrupted
	}
	// Whatever went wrong, the runs so far are still reported and packed.
	return errors.Join(err, leaveResults(con, b, dir, table))
}

// Validate is called by the parser.
func (c *benchCommand) Validate() error {
	const mostRepeats = 1000
	if c.Repeats > mostRepeats {
		return fmt.Errorf("--repeats: must be at most %d, not %d", mostRepeats, c.Repeats)
	}
	return nil
}

// measurement may return a table to print in place of the report's.
type measurement func(context.Context, *bench.Bench) (table string, err error)

// measurement loads every battle first, so that a mistake shows at once and not after minutes.
func (c *benchCommand) measurement(request config.Request) (measurement, error) {
	c.selection.Radar, c.selection.Seed = request.Radar, request.Seed
	if c.Capacity {
		search, err := c.selection.Search(int(c.Ticks))
		return func(ctx context.Context, b *bench.Bench) (string, error) { return b.Capacity(ctx, search) }, err
	}
	battles, err := c.selection.Battles()
	return func(ctx context.Context, b *bench.Bench) (string, error) { return "", b.Compare(ctx, battles) }, err
}

// count is a flag that is 0 only when it is left out.
type count int

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 1 {
		return fmt.Errorf("must be a whole number from 1 up, not %q", text)
	}
	*c = count(n)
	return nil
}
