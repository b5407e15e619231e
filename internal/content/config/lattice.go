package config

import (
	"math"

	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// run is the evenly spaced coordinates from first to last, which lie on the field.
type run struct{ first, last, step int32 }

func newRun(start, step int64, count int) run {
	if count == 1 {
		return run{int32(start), int32(start), 1}
	}
	end := start + step*int64(count-1)
	return run{int32(min(start, end)), int32(max(start, end)), int32(abs(step))}
}

// from returns the part of the run at or above low, which must not be past its end.
func (r run) from(low int32) run {
	if low > r.first {
		r.first = r.last - (r.last-low)/r.step*r.step
	}
	return r
}

// upTo returns the part of the run at or below high, which must not be before its start.
func (r run) upTo(high int32) run {
	if high < r.last {
		r.last = r.first + (high-r.first)/r.step*r.step
	}
	return r
}

// nearest returns the run's coordinate that is closest to x.
func (r run) nearest(x int32) int32 {
	x = max(r.first, min(r.last, x))
	return r.first + (x-r.first+r.step/2)/r.step*r.step
}

// within reports whether the two runs' spans come closer than distance.
func (r run) within(distance int32, s run) bool {
	return r.first-s.last < distance && s.first-r.last < distance
}

// closest returns a coordinate of each run, as close together as any two are.
func closest(r, s run) (inR, inS int32) {
	if (r.last-r.first)/r.step > (s.last-s.first)/s.step {
		inS, inR = closest(s, r)
		return inR, inS
	}
	least := int64(math.MaxInt64)
	for x := r.first; x <= r.last && least > 0; x += r.step {
		near := s.nearest(x)
		if apart := abs(int64(near - x)); apart < least {
			least = apart
			inR = x
			inS = near
		}
	}
	return inR, inS
}

// block is a full rectangle of tanks: one at every x of the first run and every y of the second.
type block struct {
	runs  [2]run
	field fieldRef
}

// corners returns where the block's four outermost tanks stand.
func (b block) corners() [4]rules.Point {
	xs, ys := b.runs[0], b.runs[1]
	return [4]rules.Point{
		{X: xs.first, Y: ys.first}, {X: xs.last, Y: ys.first},
		{X: xs.first, Y: ys.last}, {X: xs.last, Y: ys.last},
	}
}

// span returns the length of the block's longer side.
func (b block) span() int32 {
	_, low, high := longerSide([]block{b})
	return high - low
}

// halves cuts a block of several tanks across its longer side.
func (b block) halves() (low, high block) {
	axis, first, last := longerSide([]block{b})
	middle := first + (last-first)/2
	low, high = b, b
	low.runs[axis] = b.runs[axis].upTo(middle)
	high.runs[axis] = b.runs[axis].from(middle + 1)
	return low, high
}

// appendBlocks adds a valid field as up to two blocks: its full columns, and a last column that is short.
func appendBlocks(blocks []block, ref fieldRef, f *battle.Field) []block {
	fullColumns := f.Tanks / f.Rows
	if fullColumns > 0 {
		xs := newRun(f.Origin.X, f.Step.X, fullColumns)
		ys := newRun(f.Origin.Y, f.Step.Y, f.Rows)
		blocks = append(blocks, block{[2]run{xs, ys}, ref})
	}
	if rest := f.Tanks % f.Rows; rest > 0 {
		xs := newRun(f.Origin.X+int64(fullColumns)*f.Step.X, 0, 1)
		ys := newRun(f.Origin.Y, f.Step.Y, rest)
		blocks = append(blocks, block{[2]run{xs, ys}, ref})
	}
	return blocks
}
