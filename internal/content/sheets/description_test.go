package sheets_test

import (
	"strings"
	"testing"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
)

func descriptionOf(c *config.Config, name string) string {
	for _, kind := range c.Setup.Rules.Kinds {
		if kind.Name == name {
			return kind.Description
		}
	}
	return "no such kind"
}

// People wrote these while a description was only a remark.
func TestAColumnOfDescriptionsIsNeverAMistake(t *testing.T) {
	for text, want := range map[string]string{
		"name,Description\nk,\"Slow, but tough.\"\n,more to come\n": "Slow, but tough.",
		"name,description,description\nk,first,second\n":            "first",
		"name,description\nk,12\n":                                  "12",
	} {
		c, err := configtest.LoadFiles(t, map[string]string{"t/kinds.csv": text})
		if err != nil {
			t.Fatal(err)
		}
		if got := descriptionOf(c, "k"); got != want {
			t.Errorf("%q gives the description %q, want %q", text, got, want)
		}
	}
}

func TestADescriptionIsExportedOnOneLine(t *testing.T) {
	long := strings.Repeat(" very", 50)
	c := configtest.MustParse(t, `{"kinds": {"k": {"description": "#1,\nand`+long+` tough"}}}`)
	for _, name := range []string{"units.xlsx", "units"} {
		back := configtest.MustLoad(t, config.Request{File: configtest.Export(t, c, name)})
		if got, want := descriptionOf(back, "k"), "#1, and"+long+" tough"; got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}
