package config_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/content/replay"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// wall returns an item of "walls".
func wall(x1, y1, x2, y2 float64) string {
	return fmt.Sprintf(`{"from": [%v, %v], "to": [%v, %v]}`, x1, y1, x2, y2)
}

// walled returns a config with these keys on its first line, and each wall on a line of its own from the second on.
func walled(keys string, walls ...string) string {
	if keys != "" {
		keys += ", "
	}
	return "{" + keys + `"walls": [` + "\n" + strings.Join(walls, ",\n") + "]}"
}

// town returns so many houses, in rows of a hundred, north of where armies stand by default.
func town(houses int) (walls []string) {
	for i := range houses {
		x, y := float64(i%100*10), float64(10_000+i/100*10)
		walls = append(walls, wall(x+0.125, y+0.125, x+5.375, y+5.375))
	}
	return walls
}

func TestAWallIsGivenByAnyTwoOppositeCorners(t *testing.T) {
	c := configtest.MustParse(t,
		walled("", wall(-2, -3.5, 2, 1), wall(2, 1, -2, -3.5), wall(-2, 1, 2, -3.5), wall(2, -3.5, -2, 1)))
	want := rules.Box{Min: rules.Point{X: -2000, Y: -3500}, Max: rules.Point{X: 2000, Y: 1000}}
	if got := c.Setup.Rules.Walls; !slices.Equal(got, slices.Repeat([]rules.Box{want}, 4)) {
		t.Errorf("got %v, want %v four times", got, want)
	}
	configtest.WantSame(t, configtest.MustParse(t, `{"walls": []}`), configtest.MustParse(t, `{}`))
}

func TestMistakesInWalls(t *testing.T) {
	wantErrors(t, []refusal{
		{walled("", wall(0, 0, 1, 1), wall(0, -5, 0, 5)), `c.json:3:1: wall 2 has no thickness`},
		{walled("", wall(-5, 1, 5, 1.0004)), `c.json:2:1: wall 1 has no thickness`},
		{walled("", wall(0, 0, 1, 500_001)), `c.json:2:28: "to" must be a number from -500,000 to 500,000`},
		{walled("", `{"from": [0, 0]}`), `c.json:2:1: "to" is missing here`},
		{`{"walls": {"from": [0, 0], "to": [1, 1]}}`, `c.json:1:11: "walls" must be a list of up to 10,000 walls`},
		{walled("", town(rules.MaxWalls+1)...), `c.json:1:11: "walls" comes to 10,001 walls; at most 10,000 are`},
		{
			walled(`"mode": "textbook-oop"`, wall(0, 0, 1, 1)),
			`c.json:1:10: the textbook-oop build plays no walls, and this battle has some; use oop, ecs`,
		},
	})
}

func TestTheMostWallsFitInAConfigAndAReplayHoweverTheyAreIndented(t *testing.T) {
	c := configtest.MustParse(t, walled("", town(rules.MaxWalls)...))
	saved, err := replay.New(c, &battle.Script{}).Text()
	if err != nil {
		t.Fatal(err)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, saved, "", strings.Repeat(" ", 8)); err != nil {
		t.Fatal(err)
	}
	loaded, err := replay.Parse("replay.json", indented.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(loaded.Config.Setup.Rules.Walls, c.Setup.Rules.Walls) {
		t.Error("the replay has other walls")
	}
}

func TestFlagsKeepTheWallsAndThePoints(t *testing.T) {
	want := configtest.MustLoad(t, config.Request{File: "testdata/map.json"})
	got, err := want.With(config.Request{})
	if err != nil {
		t.Fatal(err)
	}
	configtest.WantSame(t, got, want)
}
