package match_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"testing"

	"metalrain/internal/builds"
	"metalrain/internal/content/config"
	"metalrain/internal/sim/battle"
)

func configsIn(t *testing.T, name string) (page []byte, configs [][]byte) {
	t.Helper()
	page, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```json\r?\n(.*?)```").FindAllSubmatch(page, -1) {
		configs = append(configs, block[1])
	}
	if len(configs) == 0 {
		t.Fatalf("%s has no configs", name)
	}
	return page, configs
}

func TestTheConfigsInTheDocsPlay(t *testing.T) {
	for _, name := range []string{"designing-tanks.md", "config.md"} {
		_, configs := configsIn(t, name)
		for _, text := range configs {
			c, err := config.Parse(name, text)
			if err != nil || len(c.Warnings) > 0 {
				t.Fatalf("%s\ngave %+v, %v", text, c, err)
			}
			m := start(t, c.Setup, builds.Engine{Mode: builds.ECS, Radar: battle.Indexed})
			if c.Setup.Rules.Commander != nil {
				continue // it has no tanks until somebody buys them
			}
			deployed := m.Score().Tanks
			playTo(m, 1800)
			if m.Score().Tanks[0] == deployed[0] || m.Score().Tanks[1] == deployed[1] {
				t.Errorf("%s\nafter 30 seconds an army has lost nothing: %+v", text, m.Score())
			}
		}
	}
}

func TestTheTutorialsSlipIsReportedAsItSays(t *testing.T) {
	page, configs := configsIn(t, "designing-tanks.md")
	const fireNova = 2
	slipped := bytes.Replace(configs[fireNova], []byte("ignite"), []byte("ignit"), 1)
	_, err := config.Parse("my-tanks.json", slipped)
	if !bytes.Contains(page, fmt.Append(nil, err)) {
		t.Errorf("the page lacks %v", err)
	}
}
