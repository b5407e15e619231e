package opponent_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// city is a match among 1,000 walls, with 16 points and energy for as many tanks as a side may have.
func city(tb testing.TB) *battle.Setup {
	tb.Helper()
	var walls, points []string
	for i := range 1000 {
		x, y := i/40*12-150, i%40*12-240+i/40%2*5
		walls = append(walls, fmt.Sprintf(`{"from": [%d, %d], "to": [%d, %d]}`, x, y, x+5, y+5))
	}
	for i := range rules.MaxCapturePoints {
		points = append(points, fmt.Sprintf(`{"at": [%d, %d]}`, i/4*72-117, i%4*120-180))
	}
	c, err := config.Parse("city", fmt.Appendf(nil, `{"walls": [%s], "bulletSpeed": 30,
		"commander": {"energy": 20000, "arena": [420, 500], "zone": 50, "arrivalSeconds": 2, "points": [%s]},
		"kinds": {"balanced": {"range": 25}, "hunter": {"range": 34}, "light": {"range": 16}}}`,
		strings.Join(walls, ","), strings.Join(points, ",")))
	if err != nil {
		tb.Fatal(err)
	}
	return c.Setup
}

// stopwatch is a player, and how long its ticks after the first have taken.
type stopwatch struct {
	player
	longest, all time.Duration
}

func (s *stopwatch) Play(field opponent.Field) {
	began := time.Now()
	s.player.Play(field)
	if field.Score().Tick > 0 {
		s.longest = max(s.longest, time.Since(began))
		s.all += time.Since(began)
	}
}

// BenchmarkCity reports the time that the computer adds to a tick, with 2,000 tanks a side among 1,000 walls.
func BenchmarkCity(b *testing.B) {
	const ticks = 75 * second
	setup := city(b)
	for b.Loop() {
		timed := &stopwatch{player: hard(setup, rules.Green, 1)}
		played := start(b, setup, builds.ECS)
		played.playUntil(ticks, normal(setup, rules.Red, 1), timed)
		b.ReportMetric(timed.longest.Seconds()*1000, "ms/longest")
		b.ReportMetric(timed.all.Seconds()*1000/ticks, "ms/tick")
		b.ReportMetric(float64(played.Score().Bought[rules.Green]), "bought")
	}
}
