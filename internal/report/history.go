package report

import (
	"math"

	"metalrain/internal/report/chart"
	"metalrain/internal/runs"
	"metalrain/profiling"
)

// steps is how many points a run has in a chart over time.
const steps = 120

// history is a run over time, thinned out for charts.
type history struct {
	fps, slowest   []chart.Point // the mean of each step, and its slowest frame, so that no spike is averaged away
	worst          chart.Point   // the slowest frame of all
	gpu, rss, vram []chart.Point
	cores          [][]uint8
	sampledSeconds float64
}

func newHistory(logged *runs.Run, seconds float64) history {
	samples := logged.Samples
	h := history{
		gpu:  overTime(samples, func(s runs.Sample) profiling.Gauge { return s.GPU }),
		rss:  overTime(samples, func(s runs.Sample) profiling.Gauge { return s.RSS }),
		vram: overTime(samples, func(s runs.Sample) profiling.Gauge { return s.VRAM }),
	}
	h.addFrames(logged, seconds)
	h.addCores(samples)
	return h
}

func (h *history) addFrames(logged *runs.Run, seconds float64) {
	if len(logged.Frames) == 0 {
		h.fps = overTime(logged.Samples, func(s runs.Sample) profiling.Gauge { return s.FPS })
	}
	var now, from, frames, slowest float64
	for i, frame := range logged.Frames {
		now, frames, slowest = now+frame.Seconds(), frames+1, max(slowest, frame.Seconds())
		if now > from && (now-from >= seconds/steps || i == len(logged.Frames)-1) {
			h.fps = append(h.fps, chart.Point{X: now, Y: frames / (now - from)})
			h.slowest = append(h.slowest, chart.Point{X: now, Y: 1 / slowest})
			if h.worst.Y == 0 || 1/slowest < h.worst.Y {
				h.worst = chart.Point{X: now, Y: 1 / slowest}
			}
			from, frames, slowest = now, 0, 0
		}
	}
}

// inSteps cuts samples into at most steps even parts.
func inSteps(samples []runs.Sample) [][]runs.Sample {
	parts := make([][]runs.Sample, min(len(samples), steps))
	for i := range parts {
		parts[i] = samples[i*len(samples)/len(parts) : (i+1)*len(samples)/len(parts)]
	}
	return parts
}

func overTime(samples []runs.Sample, read func(runs.Sample) profiling.Gauge) []chart.Point {
	var points []chart.Point
	for _, part := range inSteps(samples) {
		if mean := meanOf(part, read); mean.Known {
			points = append(points, chart.Point{X: part[len(part)-1].To, Y: mean.Value})
		}
	}
	return points
}

func (h *history) addCores(samples []runs.Sample) {
	if len(samples) == 0 || len(samples[0].Cores) == 0 {
		return
	}
	h.sampledSeconds = samples[len(samples)-1].To
	for _, part := range inSteps(samples) {
		loads := make([]uint8, len(samples[0].Cores))
		for core := range loads {
			loads[core] = chart.NoReading
			if mean := meanOf(part, func(s runs.Sample) profiling.Gauge { return s.Cores[core] }); mean.Known {
				loads[core] = uint8(math.Round(min(mean.Value, 100)))
			}
		}
		h.cores = append(h.cores, loads)
	}
}

// meanOf averages over the samples that have the reading.
func meanOf(samples []runs.Sample, read func(runs.Sample) profiling.Gauge) profiling.Gauge {
	var sum, count float64
	for _, sample := range samples {
		if reading := read(sample); reading.Known {
			sum, count = sum+reading.Value, count+1
		}
	}
	return profiling.Gauge{Value: quotient(sum, count), Known: count > 0}
}

const lastPercentile = 99.9

// tailDepth places a percentile on an axis that starts at the median and gives each further nine the same width.
func tailDepth(percent float64) float64 { return math.Log10(50 / (100 - percent)) }

func percentileCurve(frameMS func(percent float64) float64) []chart.Point {
	points := make([]chart.Point, 31)
	for i := range points {
		depth := tailDepth(lastPercentile) * (float64(i) / float64(len(points)-1))
		points[i] = chart.Point{X: depth, Y: frameMS(100 - 50*math.Pow(10, -depth))}
	}
	return points
}
