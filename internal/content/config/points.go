package config

import (
	"math"

	"metalrain/internal/content/tree"
	"metalrain/internal/sim/rules"
)

func capturePoints(list *tree.Value) (points []rules.CapturePoint) {
	for _, v := range list.All() {
		points = append(points, rules.CapturePoint{
			At:     point(v.Get("at")),
			Radius: v.Get("radius").Length(),
			Income: int64(math.Round(v.Get("energyPerSecond").Float() * thousandths)),
		})
	}
	return points
}

// thousandths is how many parts of one energy a point's income is counted in.
const thousandths = 1000

// mostEarned returns the energy that all the points together would pay a side that held them until tick now.
func mostEarned(terms *rules.Commander, now rules.Tick) int64 {
	var income int64
	for _, p := range terms.Points {
		income += p.Income
	}
	return income * int64(now) / (rules.TicksPerSecond * thousandths)
}
