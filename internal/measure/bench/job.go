package bench

import (
	"encoding/json"
	"image"
	"time"
)

// job is one run. The bench writes it to the standard input of the run's process, and closes that to stop the run.
// Both ends are the same program, so neither job nor note is a format to keep.
type job struct {
	Title  string
	Source string
	Config json.RawMessage // its text, so that saving the file during the bench changes nothing
	Replay []byte          // the text of a replay to play in its place, or nil
	Ticks  int             // 0 is the end of the battle
	Window image.Point     // zero is headless
	WarmUp time.Duration

	LogDir, Machine string        // "" is no log, and the default name
	Command         string        // as the log names it
	AtLeast         time.Duration // replay the battle for this long
	AtMost          time.Duration // cut it short after this long; 0 is never
	KeepPace        bool          // cut it short once it falls below 60 ticks a second
}

// note is how a run stands. Its process writes one as a line of JSON every second, and whenever there is news.
type note struct {
	Frames    int64  // those of the warm-up too
	Dir       string // the run folder, once there is one
	NoDisplay bool
	Quit      bool     // the user or the bench ended the run
	Outcome   *outcome // once the job is done
}

// outcome is what a finished job found.
type outcome struct {
	Ticks    int // of one play
	CutShort bool
	Checksum string
	Took     time.Duration // all measured frames
	// SlowestSecond is the most time that 60 frames in a row took.
	SlowestSecond time.Duration
}
