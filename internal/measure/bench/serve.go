package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"metalrain/internal/play/match"
)

// ErrNoDisplay is what a Window returns when it can't be opened.
var ErrNoDisplay = errors.New("no display to open a window on")

// Window draws the match after each call of frame, until that returns false or the user closes it.
type Window func(title string, size image.Point, m *match.Match, frame func(focused bool) bool) error

// Serve is the process of one run: it plays the job that it reads from in, and writes notes to out.
// It stops early when ctx ends or in is closed.
func Serve(ctx context.Context, in io.Reader, out io.Writer, window Window) error {
	var j job
	if err := json.NewDecoder(in).Decode(&j); err != nil {
		return fmt.Errorf(`this is a part of "metalrain bench", and has no use alone: %w`, err)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		_, _ = io.Copy(io.Discard, in) // however it ends, the bench no longer wants this run
		stop()
	}()
	notes := &noteWriter{out: json.NewEncoder(out)}
	go notes.sendEverySecond(ctx)

	m, c, err := j.start()
	if err != nil {
		return err
	}
	defer m.Close()

	t := &trial{ctx: ctx, job: j, config: c, match: m, notes: notes}
	if j.Window == (image.Point{}) {
		window = headless
	}
	windowErr := window(j.Title, j.Window, m, t.frame)
	result, trialErr := t.finish()
	err = errors.Join(windowErr, trialErr)
	notes.send(func(n *note) {
		n.NoDisplay = errors.Is(err, ErrNoDisplay)
		n.Quit = err == nil && result == nil
		n.Outcome = result
	})
	return err
}

// headless is the Window of a run that draws nothing.
func headless(_ string, _ image.Point, _ *match.Match, frame func(focused bool) bool) error {
	for more := true; more; {
		more = frame(true)
	}
	return nil
}

// noteWriter tells the bench how the run stands. Its methods are safe from several goroutines.
type noteWriter struct {
	frames atomic.Int64
	mu     sync.Mutex
	out    *json.Encoder
	note   note
}

// send changes the note, and writes all of it, so that the bench needs only the last one.
func (w *noteWriter) send(change func(*note)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.note)
	w.note.Frames = w.frames.Load()
	_ = w.out.Encode(w.note) // without a bench to read it, in is closed too
}

func (w *noteWriter) sendEverySecond(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			w.send(func(*note) {})
		}
	}
}
