package balance

import "math"

// rate is a share of the battles in per cent, with its 95% interval.
type rate struct{ value, low, high float64 }

// wilson returns the Wilson score interval, which stays honest at 0% and 100%, where many pairs end up.
func wilson(wins, battles int) rate {
	const z = 1.959963984540054 // 95% of a normal distribution lies within this many standard deviations
	n := float64(battles)
	share := float64(wins) / n
	centre := share + z*z/(2*n)
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 100 / (1 + z*z/n)
	return rate{100 * share, max(0, (centre-margin)*scale), min(100, (centre+margin)*scale)}
}

// Tally counts how some battles ended for one side.
type Tally struct{ Won, Drawn, Lost int }

func (t *Tally) count(r result) {
	switch r.outcome {
	case won:
		t.Won++
	case drawn:
		t.Drawn++
	case lost:
		t.Lost++
	}
}

func (t Tally) battles() int { return t.Won + t.Drawn + t.Lost }

// winRate is of all the battles. A draw is not a win.
func (t Tally) winRate() rate { return wilson(t.Won, t.battles()) }

// winsClearly reports whether the side wins more of the decided battles than chance would explain.
func (t Tally) winsClearly() bool { return t.Won > t.Lost && wilson(t.Won, t.Won+t.Lost).low > 50 }

// mostlyDrawn reports whether more than half of the battles were draws.
func (t Tally) mostlyDrawn() bool { return 2*t.Drawn > t.battles() }

// percentLeft returns the per cent of its army that a side has left after its average win.
func (s Side) percentLeft() (percent float64, ok bool) {
	return 100 * float64(s.Survivors) / float64(max(1, s.Wins*s.Tanks)), s.Wins > 0
}
