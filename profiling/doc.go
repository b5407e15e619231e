// Package profiling measures a run and writes it down: a clock, a [Monitor] of the machine's load,
// a [Recorder] that fills a run folder, and statistics over frame and tick times.
//
// docs/logs.md describes the run folder.
package profiling
