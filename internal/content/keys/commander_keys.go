package keys

import "metalrain/internal/sim/rules"

// Commander describes the terms of a match between commanders.
func Commander() Record {
	return Record{
		{Name: "energy", Shape: Whole{1, maxEnergy}, Default: `120`,
			Meaning: "What each side has to spend at the start."},
		{Name: "waves", Shape: Whole{0, 1000}, Default: `8`,
			Meaning: "How many times more energy is released."},
		{Name: "waveEnergy", Shape: Whole{1, maxEnergy}, Default: `60`,
			Meaning: "What each wave releases."},
		{Name: "waveSeconds", Unit: "seconds", Shape: Decimal{Least: 1, Most: 3600}, Default: `30`,
			Meaning: "The time from one wave to the next."},
		{Name: "arena", Unit: "units", Shape: Pair{Decimal{Least: 10, Most: 10_000}}, Default: `[150, 80]`,
			Meaning: "The width and height of the ground, which no tank leaves."},
		{Name: "zone", Unit: "units", Shape: Decimal{Least: 1, Most: 5000}, Default: `25`,
			Meaning: "How far each side's zone, where it places tanks, reaches in from its edge."},
		{Name: "arrivalSeconds", Unit: "seconds", Shape: Decimal{Least: 0.01, Most: 3600, OrZero: true}, Default: `0`,
			Meaning: "How long a tank that is bought after the start takes to arrive."},
		{Name: "points", Shape: List{Of: "points", Item: CapturePoint(), Most: rules.MaxCapturePoints, OrEmpty: true},
			Meaning: "Capture points: ground that pays the side that holds it."},
		{Name: "captureSeconds", Unit: "seconds", Shape: Decimal{Least: 0.1, Most: 3600}, Default: `5`,
			Meaning: "How long a side must stand on a point alone to take it."},
		{Name: "victorySeconds", Unit: "seconds", Shape: Decimal{Least: 1, Most: 1_000_000}, Default: `180`,
			Meaning: "How long in all a side must hold more points than the other to win."},
	}
}

// CapturePoint describes an item of a match's "points".
func CapturePoint() Record {
	return Record{
		{Name: "at", Unit: "units", Shape: placeShape(), Required: true,
			Meaning: "Its centre. The middle of the arena is `[0, 0]`."},
		{Name: "radius", Unit: "units", Shape: Decimal{Least: 0.01, Most: 10_000}, Default: `8`,
			Meaning: "A tank stands on the point when its own centre is no farther from the point's."},
		{Name: "energyPerSecond", Unit: "energy a second", Shape: Decimal{Least: 0.001, Most: 10_000, OrZero: true},
			Default: `1`, Meaning: "What it pays the side that holds it."},
	}
}
