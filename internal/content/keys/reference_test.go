package keys

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"metalrain/internal/content/tree"
	"metalrain/internal/sim/effects"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

func TestTheReferenceIsUpToDate(t *testing.T) {
	const file = "../../../docs/reference.md"
	if *update {
		if err := os.WriteFile(file, []byte(reference()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	saved, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(saved), "\r\n", "\n") != reference() {
		t.Errorf("%s is out of date; run go test ./internal/content/keys -update", file)
	}
}

func TestEveryFieldOfAnEffectTypeIsDescribed(t *testing.T) {
	for _, effect := range effects.Types {
		for _, field := range effect.Fields {
			if Effect().Find(field) == nil {
				t.Errorf("%s has the field %q, which Effect lacks", effect.Name, field)
			}
		}
	}
}

func reference() string {
	return "<!-- Written by go test ./internal/content/keys -update. Change that package instead. -->\n" +
		"# Every key of a config\n\n" +
		"[config.md](config.md) says how a config is found and read, " +
		"and [rules.md](rules.md) exactly what the keys do.\n" +
		"In a [spreadsheet](designing-tanks.md#spreadsheets), " +
		"the keys of a kind, an ability, an effect and a buff are the columns.\n" +
		section("The battle", Battle()) +
		section("An army", Army()) +
		"\nEach weight in a mix is " + mixShape().Entry.String() + ", and one at least is above 0.\n" +
		section("A field", Field()) +
		section("A wall", Wall()) +
		section("A kind", Kind()) +
		"\nThese defaults are the start of every new kind. " +
		"An entry for a built-in kind changes only the keys that it gives.\n\n" +
		builtInTable() +
		section("An ability", Ability()) +
		section("An effect", Effect()) +
		"\nEach type takes `visual` and `sound`, and only these other keys:\n\n" + typeTable() +
		section("A buff", Buff()) +
		section("A match between commanders", Commander()) +
		section("A capture point", CapturePoint())
}

func section(title string, described Record) string {
	var table strings.Builder
	fmt.Fprintf(&table, "\n## %s\n\n| key | meaning | allowed | default |\n| --- | --- | --- | --- |\n", title)
	for _, k := range described {
		name := code(k.Name)
		fallback := code(k.Default)
		if k.Alias != "" {
			name += " or " + code(k.Alias)
		}
		if k.Required {
			fallback = "required"
		}
		fmt.Fprintf(&table, "| %s | %s | %s | %s |\n", name, k.Meaning, k.Allowed(), fallback)
	}
	return table.String()
}

func builtInTable() string {
	var table strings.Builder
	table.WriteString("| built-in kind | differs from the defaults in |\n| --- | --- |\n")
	for _, kind := range tree.BuiltIn(builtInKinds).Children {
		settings := []string{"nothing"}
		for i, setting := range kind.Children {
			settings = append(settings[:i], code(setting.Name)+" "+setting.Text)
		}
		fmt.Fprintf(&table, "| `%s` | %s |\n", kind.Name, strings.Join(settings, ", "))
	}
	return table.String()
}

func typeTable() string {
	var table strings.Builder
	table.WriteString("| type | what it does | keys |\n| --- | --- | --- |\n")
	for _, t := range effects.Types {
		fmt.Fprintf(&table, "| `%s` | %s | %s |\n", t.Name, t.Meaning, code(strings.Join(t.Fields, "`, `")))
	}
	return table.String()
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}
