package main

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// barSteps is the progress bar's resolution.
const barSteps = 1000

// benchDisplay is a progress bar on a terminal, and elsewhere a line for each run.
type benchDisplay struct {
	out   io.Writer
	bar   *progressbar.ProgressBar // nil without a terminal
	doing string
}

func newBenchDisplay(out io.Writer) *benchDisplay {
	d := &benchDisplay{out: out}
	if ifTerminal(out) == out {
		d.bar = progressbar.NewOptions(barSteps,
			progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(10), progressbar.OptionSetTheme(progressbar.ThemeASCII),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), // the plan knows better
			progressbar.OptionShowDescriptionAtLineEnd())
	}
	return d
}

func (d *benchDisplay) Progress(doing string, spent, left time.Duration) {
	if d.bar == nil {
		if doing != d.doing {
			fmt.Fprintln(d.out, describeProgress(doing, left))
		}
		d.doing = doing
		return
	}
	const room = 60 // what the bar leaves of 80 columns; a line that wraps can't be rewritten
	d.bar.Describe(fmt.Sprintf("%-*.*s", room, room, describeProgress(doing, left)))
	if left > 0 {
		_ = d.bar.Set(int(barSteps * spent / (spent + left))) // a bar that can't be drawn is no reason to stop
	}
}

func describeProgress(doing string, left time.Duration) string {
	if left == 0 {
		return doing
	}
	seconds := int(left.Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d left: %s", seconds/60, seconds%60, doing)
}

func (d *benchDisplay) Remark(line string) {
	d.erase()
	fmt.Fprintln(d.out, line)
}

func (d *benchDisplay) erase() {
	if d.bar != nil {
		_ = d.bar.Clear()
	}
}
