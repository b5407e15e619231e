package ecs

import "time"

// Span is a stretch of time that one worker spent on one system or sync point.
type Span struct {
	Name       string
	Worker     int
	Start, End time.Duration // from the start of the run
}

// Timeline returns what each worker did in the last run: worker by worker, in
// order of time. The next call reuses the slice.
func (s *Scheduler) Timeline() []Span {
	s.timeline = s.timeline[:0]
	if s.executor == nil {
		return nil
	}
	began := s.executor.began
	for _, w := range s.executor.pool.workers {
		for _, span := range w.spans {
			// A worker may have read the clock just before the run began, on its way to the run's first block.
			span.Start, span.End = max(span.Start-began, 0), span.End-began
			s.timeline = append(s.timeline, span)
		}
	}
	return s.timeline
}

// note records work that is over. It must come before the work is reported finished, after which the run may end.
func (w *worker) note(j *job, start, end time.Duration) {
	w.spans = append(w.spans, Span{j.system.name, w.id, start, end})
}
