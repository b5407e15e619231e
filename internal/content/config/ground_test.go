package config_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
	"metalrain/internal/sim/terrain"
)

const (
	// duel has a red tank at [-15, 0], and a green one at [15, 0].
	duel      = `"red": {"tanks": 1, "stance": "%s"}, "green": {"tanks": 1}, "spacing": 0`
	onePoint  = `"commander": {"points": [{"at": [%v, %v]}]}`
	commander = `"commander": {}`
)

// pen returns four walls, one unit thick, round a square that reaches five units from [x, 0].
func pen(x float64) []string {
	return []string{
		wall(x-6, -6, x+6, -5), wall(x-6, 5, x+6, 6), wall(x+5, -6, x+6, 6), wall(x-6, -6, x-5, 6),
	}
}

func TestWhatStandsInAWallIsRefused(t *testing.T) {
	standing := fmt.Sprintf(duel, "hold")
	field := `"red": {"fields": [{"tanks": 5, "rows": 3, "origin": [-90, 0], "step": [-3, 3]}]}`
	wantErrors(t, []refusal{
		{
			walled(standing, wall(0, 0, 1, 1), wall(-20, -5, -10, 5)),
			`c.json:3:1: the tank at [-15, 0] in the red army is in wall 2`,
		},
		{
			walled(standing, wall(15.9, -5, 20, 5)),
			`c.json:2:1: the tank at [15, 0] in the green army is too near wall 1: a tank's centre stays 1 `,
		},
		{
			walled(standing, wall(10, -5, 14.001, 5), wall(15.999, -5, 20, 5)),
			`c.json:1:78: the tank at [15, 0] in the green army is squeezed by walls`,
		},
		{walled(field, wall(-94, 2, -92, 9)), `c.json:2:1: the tank at [-93, 3] in red's field 1 is in wall 1`},
		{
			walled(fmt.Sprintf(onePoint, 1, 2.5), wall(-2, -30, 2, 10)),
			`c.json:1:34: point 1, at [1, 2.5], is in wall 1 (c.json:2:1)`,
		},
		{
			"{" + fmt.Sprintf(onePoint, 0, 40.5) + "}",
			`c.json:1:34: point 1, at [0, 40.5], is outside the arena, which reaches from [-75, -40] to [75, 40]`,
		},
		{
			walled(commander, wall(50, -40, 75, -0.5), wall(50, 0.5, 75, 40)),
			`c.json:1:19: walls fill green's zone, from [50, -40] to [75, 40]`,
		},
	})
	configtest.MustParse(t, walled(standing, wall(10, -5, 14, 5), wall(16, -5, 20, 5))) // it touches both
	configtest.MustParse(t, walled(field, wall(-94, 5, -92, 9)))                        // the last column is short
}

func TestAWallAcrossStripesIsReportedOnceAnArmy(t *testing.T) {
	stripes := `"layout": "stripes", "red": {"tanks": 5000}, "green": {"tanks": 5000}`
	_, err := config.Parse("c.json", []byte(walled(stripes, wall(-9000, 29, 9000, 31))))
	if got := strings.Count(fmt.Sprint(err), "is in wall 1"); got != 2 {
		t.Errorf("got %v", err)
	}
}

func TestWallsThatCutTheGroundIntoTooManyPiecesAreRefused(t *testing.T) {
	var net []string
	for i := range 500 {
		at := float64(1000 + 10*i)
		net = append(net, wall(at, 1000, at+1, 6000), wall(1000, at, 6000, at+1))
	}
	wantErrors(t, []refusal{{walled("", net...), "c.json:1:2: " + terrain.ErrTooManyPieces.Error()}})
}

func TestWarningsAboutWalls(t *testing.T) {
	const (
		noWay   = `the armies can never meet: walls leave a tank no way between them (a door must be 2 units wide)`
		noSight = `the armies can never meet: walls block every line of fire between them, and neither drives`
	)
	standing, advancing := fmt.Sprintf(duel, "hold"), fmt.Sprintf(duel, "advance")
	penWithSlit := slices.Replace(pen(15), 3, 4, wall(9, -6, 10, -0.5), wall(9, 0.5, 10, 6))
	large := `"red": {"tanks": 20000}, "green": {"tanks": 20000}`
	for _, test := range []struct{ text, want string }{
		{walled(advancing, wall(-1, -99, 1, 99)), ``},
		{walled(advancing, pen(15)...), noWay},
		{walled(advancing, penWithSlit...), noWay},
		{walled(standing, penWithSlit...), ``},
		{walled(standing, wall(-1, -1, 1, 1)), noSight},
		{walled(large, wall(-1, -400, 1, 400)), noSight},
		{walled(large, wall(-1, -400, 1, 290)), ``},

		{walled(commander, wall(-1, -40, 1, 40)), `c.json:1:19: warning: ` + noWay},
		{walled(commander, wall(-1, -40, 1, -1), wall(-1, 1, 1, 40)), ``},
		{walled(commander, wall(-1, -40, 1, -1), wall(-1, 0.99, 1, 40)), noWay},
		{walled(commander, wall(-60, -40, -58, 40)), ``}, // red can place tanks on both sides of it

		{walled(commander, wall(-80, 40, 80, 42)), ``}, // a frame
		{walled(commander, wall(-80, 45, 80, 47)), `c.json:2:1: warning: wall 1 is outside the arena`},

		{walled(fmt.Sprintf(onePoint, 0, 0), pen(0)...), ``}, // its rim is outside the pen
		{
			walled(`"commander": {"points": [{"at": [-60, 0], "radius": 6}]}`, pen(-60)...),
			`c.json:1:27: warning: green can never reach point 1, at [-60, 0]`,
		},
	} {
		got := configtest.MustParse(t, test.text).Warnings
		if len(got) != min(1, len(test.want)) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%s\ngot  %q\nwant %s", test.text, got, test.want)
		}
	}
}

func TestStandingArmiesAreWarnedOfExactlyWhenNoTankSeesAnEnemy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	for range 200 {
		armies := fmt.Sprintf(`"red": {"tanks": %d}, "green": {"tanks": %d}`, 1+random.IntN(40), 1+random.IntN(40))
		var walls []string
		for range 8 {
			x, y := float64(random.IntN(24)-12), float64(random.IntN(32)-20)
			walls = append(walls, wall(x, y, x+1, y+8))
		}
		c := configtest.MustParse(t, walled(armies, walls...))
		sees := anyTankSeesAnEnemy(t, c.Setup)
		outcomes[sees]++
		if warned := len(c.Warnings) > 0; warned == sees {
			t.Errorf("a tank sees an enemy: %t, yet the warnings are %q for %s", sees, c.Warnings, c.JSON())
		}
	}
	if min(outcomes[true], outcomes[false]) < 20 {
		t.Errorf("the cases are one-sided: %v", outcomes)
	}
}

func anyTankSeesAnEnemy(t *testing.T, setup *battle.Setup) bool {
	t.Helper()
	ground, err := terrain.New(&setup.Rules)
	if err != nil {
		t.Fatal(err)
	}
	red, green := &setup.Armies[rules.Red].Fields[0], &setup.Armies[rules.Green].Fields[0]
	for i := range red.Tanks * green.Tanks {
		if !ground.Hides(red.Place(i/green.Tanks), green.Place(i%green.Tanks)) {
			return true
		}
	}
	return false
}
