// Package bench measures the builds against each other, with a fresh process for every run.
//
// The bench (bench.go) sizes its battles to the PC (plan.go) and plays them in turns (series.go), or looks for the
// most tanks that each build holds (capacity.go). For each run it starts a process (process.go) and hands it a job
// (job.go). That process serves the job (serve.go) by playing a trial (trial.go). Start with Compare, in series.go.
//
// The bench knows no build by name. battles.go asks package builds which ones can play each battle.
package bench

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"metalrain/internal/content/config"
)

// ErrInterrupted means that the user stopped the bench, by Ctrl-C or by closing its window or its terminal.
var ErrInterrupted = errors.New("interrupted")

// Options say how to measure.
type Options struct {
	Program []string    // the command that calls Serve
	Dir     string      // an empty folder for the runs
	Machine string      // "" is the default name
	Window  image.Point // in real pixels; zero is headless
	Repeats int         // 0 is the default
	Ticks   int         // 0 is the default
	Replays Replays
	Timing  Timing
	Display Display
}

// Timing is how long the parts of a bench take.
type Timing struct {
	Budget   time.Duration // for a whole bench that chooses its own ticks
	WarmUp   time.Duration // of each run
	AtLeast  time.Duration // a shorter battle is replayed
	Patience time.Duration // with a run at or below 1 FPS
	Grace    time.Duration // between asking a run to stop and killing it
}

// UsualTiming is the timing that docs/benchmarking.md describes.
func UsualTiming() Timing {
	return Timing{
		Budget:   10 * time.Minute,
		WarmUp:   500 * time.Millisecond,
		AtLeast:  1100 * time.Millisecond, // four samples of the CPU, even if the last is late
		Patience: time.Minute,
		Grace:    3 * time.Second,
	}
}

// Display shows a bench to its user.
type Display interface {
	// Progress is called when a run starts, and every second in it. left is 0 while it is unknown.
	Progress(doing string, spent, left time.Duration)
	Remark(line string)
}

// Bench is a set of runs on one PC. Use it for one Compare or Capacity.
type Bench struct {
	options Options
	launch  func(ctx context.Context, j job, progress func(running time.Duration)) ending

	launched  int           // processes so far
	crashed   int           // how many of them crashed
	spent     time.Duration // in all of them together
	firstRuns map[checkpoint]firstRun
	folders   []string
	journal   strings.Builder
	paths     []string // of the files that the journal may name
}

// checkpoint is a tick of a battle. All runs that end on it must have the same checksum.
type checkpoint struct {
	battle string
	ticks  int
}

// firstRun is the first run that ended on a checkpoint. The later ones are compared with it.
type firstRun struct{ build, checksum string }

// New returns a bench that has run nothing yet.
func New(options Options) *Bench {
	return &Bench{
		options:   options,
		launch:    launcher{options.Program, options.Timing}.launch,
		firstRuns: map[checkpoint]firstRun{},
		paths:     []string{options.Dir},
	}
}

// Folders returns the run folders so far, those of stopped runs included.
func (b *Bench) Folders() []string { return b.folders }

func (b *Bench) newJob(c *config.Config, ticks int, purpose string) job {
	return job{
		Title:  fmt.Sprintf("%s, %s, %s", battleName(c), buildName(c), purpose),
		Source: c.Source,
		Config: c.JSON(),
		Ticks:  ticks,
		Window: b.options.Window,
		WarmUp: b.options.Timing.WarmUp,
	}
}

// play runs one job. left is how long the bench is expected to go on. Only an error ends the bench.
func (b *Bench) play(ctx context.Context, c *config.Config, j job, left time.Duration) (ending, error) {
	if ctx.Err() != nil {
		return ending{}, ErrInterrupted
	}
	var err error
	if j.Replay, err = b.options.Replays.text(c); err != nil {
		return ending{}, err
	}
	end := b.launch(ctx, j, func(running time.Duration) {
		// A run that takes longer than expected still shows a second to go, because 0 means unknown.
		stillLeft := max(left-running, min(left, time.Second))
		b.options.Display.Progress(j.Title, b.spent+running, stillLeft)
	})
	b.launched++
	b.spent += end.wall
	// Only the first run may give up the window. Any later, and runs with and without one would be mixed.
	if end.NoDisplay && b.launched == 1 {
		b.remark("There is no display to open a window on, so the bench runs headless.")
		b.options.Window = image.Point{}
		j.Window = image.Point{}
		return b.play(ctx, c, j, left)
	}
	if end.Dir != "" {
		b.folders = append(b.folders, end.Dir)
	}
	if end.stopped != "" {
		return end, b.noteStop(j, end)
	}
	return end, b.checkAgreement(c, j, end.Outcome)
}

// checkAgreement fails the bench if a run ended on another checksum than the first run of the same ticks.
func (b *Bench) checkAgreement(c *config.Config, j job, got *outcome) error {
	if got.CutShort {
		return nil
	}
	at := checkpoint{battleName(c), j.Ticks}
	first, seen := b.firstRuns[at]
	if !seen {
		b.firstRuns[at] = firstRun{buildName(c), got.Checksum}
		return nil
	}
	if first.checksum == got.Checksum {
		return nil
	}
	err := fmt.Errorf(`the bench has failed: runs of %s ended on different checksums, `+
		`%s in %s and %s in %s; "metalrain verify" finds the tick`,
		at.battle, first.checksum, first.build, got.Checksum, buildName(c))
	b.journal.WriteString(err.Error() + "\n")
	return err
}
