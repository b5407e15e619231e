//go:build !unix && !windows

package profiling

func processCPUSeconds() Gauge { return Gauge{} }

func peakRSS() uint64 { return 0 }
