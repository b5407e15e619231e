package config

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the tables of keys in docs/config.md")

func TestDocsListEveryKey(t *testing.T) {
	const file = "../../docs/config.md"
	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(saved), "\r\n", "\n")
	want := page
	for name, keys := range map[string]record{"config": describe(), "army": armyKeys(), "field": fieldKeys(), "kind": kindKeys()} {
		marker := "<!-- keys: " + name + " -->\n"
		table := regexp.MustCompile(marker + `(\|.*\n)*`)
		if !table.MatchString(want) {
			t.Errorf("%s lacks %s", file, marker)
		}
		want = table.ReplaceAllLiteralString(want, marker+markdown(keys))
	}
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Errorf("%s is out of date; run go test ./internal/config -update", file)
	}
}

func markdown(keys record) string {
	var table strings.Builder
	table.WriteString("| key | meaning | allowed | default |\n| --- | --- | --- | --- |\n")
	for _, k := range keys {
		allowed, fallback := k.shape.String(), ""
		if k.unit != "" {
			allowed += " (" + k.unit + ")"
		}
		if k.required {
			fallback = "required"
		} else if k.fallback != "" {
			fallback = "`" + k.fallback + "`"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s | %s |\n", k.name, k.meaning, allowed, fallback)
	}
	return table.String()
}
