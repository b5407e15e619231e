//go:build !windows

package hardware

import (
	"cmp"
	"context"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// toolPatience is how long a tool that should answer at once may take before it is killed.
const toolPatience = 5 * time.Second

// watchIOReg asks macOS's I/O Registry about its graphics accelerators.
func watchIOReg(ctx context.Context, w *Watcher) {
	every(ctx, costlyInterval, func() {
		w.report(parseIOReg(ask(ctx, "ioreg", "-r", "-d", "1", "-w", "0", "-c", "IOAccelerator"))...)
	})
}

// ask returns what a tool prints, which is nothing if it is missing.
func ask(ctx context.Context, name string, args ...string) string {
	ctx, cancel := context.WithTimeout(ctx, toolPatience)
	defer cancel()
	output, _ := exec.CommandContext(ctx, name, args...).Output()
	return string(output)
}

// parseIOReg reads ioreg's entries, each of which starts with "+-o" and its class. The keys are the driver's choice.
func parseIOReg(output string) []GPU {
	var gpus []GPU
	for i, entry := range strings.Split(output, "+-o ")[1:] {
		class, _, _ := strings.Cut(entry, " ")
		gpus = append(gpus, GPU{
			id:   strconv.Itoa(i),
			Name: cmp.Or(valueAfter(entry, `"model" = "`, `"`), class),
			Busy: statistic(entry, "Device Utilization %", 1),
			// Apple's own GPUs have no memory but the system's.
			Memory: cmp.Or(statistic(entry, "inUseVidMemoryBytes", mebibyte), statistic(entry, "In use system memory", mebibyte)),
		})
	}
	return gpus
}

// statistic reads a key of the one-line dictionary "PerformanceStatistics".
func statistic(entry, key string, unit float64) Gauge {
	return parseGauge(valueAfter(entry, `"`+key+`"=`, ",}"), unit)
}

// valueAfter returns the text between a prefix and the first of some closing characters, or "".
func valueAfter(text, prefix, closers string) string {
	_, rest, _ := strings.Cut(text, prefix)
	return rest[:max(strings.IndexAny(rest, closers), 0)]
}
