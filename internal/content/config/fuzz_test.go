package config_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// FuzzParse wants, for any text, either placed messages or a battle that is valid and survives being written out.
func FuzzParse(f *testing.F) {
	for _, text := range configtest.Samples(f) {
		f.Add(text)
	}
	f.Add([]byte("\uFEFF{\"Mode\": \"ECS\", /* c */ \"seed\": 1e2, \"gap\": \"1,5\", // d\r\n}"))
	f.Add([]byte(walled(`"red": {"tanks": 9}`, wall(-2, -30, 2, 10))))
	f.Add([]byte(walled(fmt.Sprintf(onePoint, 0, 25), wall(-2, -30, 2, 10))))
	placed := regexp.MustCompile(`^c\.json(:\d+:\d+: \S|: stopped after|: the file is too large)`)
	f.Fuzz(func(t *testing.T, text []byte) {
		c, err := config.Parse("c.json", text)
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				if !placed.MatchString(line) {
					t.Errorf("a message without a place: %q", line)
				}
			}
			return
		}
		configtest.WantSame(t, configtest.MustParse(t, string(c.JSON())), c)
		if c.Setup.Tanks() <= 500 {
			wantSoundDeployment(t, c.Setup)
		}
	})
}

func wantSoundDeployment(t *testing.T, setup *battle.Setup) {
	t.Helper()
	ground := rules.Box{
		Min: rules.Point{X: -rules.FieldLimit, Y: -rules.FieldLimit},
		Max: rules.Point{X: rules.FieldLimit, Y: rules.FieldLimit},
	}
	tanks := battle.Deploy(setup).Tanks
	diameter := 2 * setup.Rules.TankRadius
	for i, tank := range tanks {
		if !ground.Contains(tank.Position) {
			t.Fatalf("tank %d is off the field", tank.ID)
		}
		if setup.Rules.InWall(tank.Position) {
			t.Fatalf("tank %d is in a wall", tank.ID)
		}
		for _, other := range tanks[:i] {
			if tank.Position.To(other.Position).Square() < diameter*diameter {
				t.Fatalf("tanks %d and %d overlap", other.ID, tank.ID)
			}
		}
	}
}
