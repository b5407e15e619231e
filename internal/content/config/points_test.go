package config_test

import (
	"slices"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/rules"
)

func TestPointsInTheRulesTerms(t *testing.T) {
	terms := configtest.MustLoad(t, config.Request{File: "testdata/map.json"}).Setup.Rules.Commander
	want := []rules.CapturePoint{
		{At: rules.Point{Y: 25_000}, Radius: 8000, Income: 1000},
		{At: rules.Point{X: -12_500, Y: -20_000}, Radius: 4500, Income: 250},
		{At: rules.Point{X: 12_500, Y: -20_000}, Radius: 8000},
	}
	if !slices.Equal(terms.Points, want) {
		t.Errorf("got  %+v\nwant %+v", terms.Points, want)
	}
	if terms.CaptureTicks != 150 || terms.VictoryTicks != 5400 || terms.ArrivalTicks != 180 {
		t.Errorf("the times are wrong in %+v", terms)
	}
	plain := configtest.MustParse(t, `{"commander": {}}`).Setup.Rules.Commander
	if plain.Points != nil || plain.CaptureTicks != 300 || plain.VictoryTicks != 10_800 || plain.ArrivalTicks != 0 {
		t.Errorf("the defaults are wrong in %+v", plain)
	}
}
