package systems

import (
	"bytes"
	"iter"
	"unsafe"

	"metalrain/internal/rules"
)

// An alarm is the tick at which a row has work, cut to one byte. A column of a million is searched in some
// tens of microseconds, and the rows with nothing to do are never touched.
//
// It also rings every alarmPeriod ticks before its time, so systems check the full tick themselves.
const (
	never       = 0
	alarmPeriod = 255
)

func alarmAt[A ~uint8](tick rules.Tick) A { return A(uint32(tick)%alarmPeriod + 1) }

// ringing yields the rows whose alarms ring in tick now.
func ringing[A ~uint8](alarms []A, now rules.Tick) iter.Seq[int] {
	return func(yield func(int) bool) {
		// bytes.IndexByte is vectorised on every processor, but takes only plain bytes.
		column, due := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(alarms))), len(alarms)), alarmAt[byte](now)
		for row := 0; ; row++ {
			skipped := bytes.IndexByte(column[row:], due)
			if row += skipped; skipped < 0 || !yield(row) {
				return
			}
		}
	}
}
