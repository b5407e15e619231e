//go:build !windows

package hardware

import (
	"bufio"
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// watchNvidia keeps one nvidia-smi running, since starting it costs far more than a reading.
// If this program is killed, the tool ends on its next write to the broken pipe.
func watchNvidia(ctx context.Context, w *Watcher) {
	tool := exec.CommandContext(ctx, "nvidia-smi",
		"--query-gpu=index,utilization.gpu,memory.used,name", "--format=csv,noheader,nounits",
		fmt.Sprintf("--loop-ms=%d", cheapInterval.Milliseconds()))
	output, err := tool.StdoutPipe()
	if err != nil || tool.Start() != nil {
		return
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if gpu, ok := parseNvidia(lines.Text()); ok {
			w.report(gpu)
		}
	}
	_ = tool.Wait() // however it ended, its readings go stale
}

// parseNvidia reads a line such as "0, 37, 1024, NVIDIA GeForce RTX 3060". The tool prints its errors among them.
func parseNvidia(line string) (GPU, bool) {
	fields := strings.SplitN(line, ",", 4) // the name comes last, as nothing is quoted
	if len(fields) < 4 || !parseGauge(fields[0], 1).Known {
		return GPU{}, false
	}
	return GPU{
		id:     "nvidia" + fields[0],
		Name:   strings.TrimSpace(fields[3]),
		Busy:   parseGauge(fields[1], 1),
		Memory: parseGauge(fields[2], 1),
	}, true
}
