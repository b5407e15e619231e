package schema_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/jsonc"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
	"metalrain/internal/content/schema"
)

// validator also holds the schema itself against its draft.
func validator(t *testing.T) func(text []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema.JSON()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("config.schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("config.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text []byte) error {
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(jsonc.ToJSON(text)))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(instance)
	}
}

func TestTheSchemaTakesOurConfigs(t *testing.T) {
	validate := validator(t)
	texts := configtest.Samples(t)
	presets, _ := filepath.Glob("../../../assets/presets/*.json")
	others := []string{"../../../config.json", "../config/testdata/brute.json", "../config/testdata/map.json"}
	for _, file := range append(presets, others...) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts[file] = text
	}
	for name, text := range texts {
		for _, form := range [][]byte{text, configtest.MustParse(t, string(text)).JSON()} {
			if err := validate(form); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheSchemaAndTheCheckerAgree(t *testing.T) {
	validate := validator(t)
	kind := func(keys string) string { return `"kinds": {"k": {` + keys + `}}` }
	effect := func(keys string) string { return `"effects": {"e": {` + keys + `}}` }
	points := func(n int) string { return `"commander": {"points": [` + strings.Repeat(`{"at": [0, 0]},`, n) + `]}` }
	for keys, sound := range map[string]bool{
		`"$schema": "config.schema.json"`: true,
		`"seed": 9223372036854775807`:     true,
		`"seed": 9223372036854775808`:     false,
		`"spaceing": 3`:                   false,
		`"mode": "dots"`:                  false,
		`"commander": {"arena": [100]}`:   false,
		`"red": {"tanks": 1, "fields": [{"tanks": 1, "rows": 1, "origin": [-90, 0], "step": [0, 0]}]}`: false,
		`"abilities": {"a": {"trigger": "hit"}}`:                                                       false,
		`"abilities": {"a": {"trigger": "hit", "effects": []}}`:                                        false,

		`"red": {"fields": []}`:                          false,
		`"walls": []`:                                    true,
		`"walls": [{"from": [0, 0]}]`:                    false,
		`"walls": [{"from": [0, 0], "to": [1, 500000]}]`: true,
		`"walls": [{"from": [0, 0], "to": [1, 500001]}]`: false,

		points(0):  true,
		points(16): true,
		points(17): false,

		kind(`"health": 0`):        false,
		kind(`"health": 1`):        true,
		kind(`"health": 1.5`):      false,
		kind(`"health": "1"`):      false,
		kind(`"range": 0`):         true,
		kind(`"range": 0.009`):     false,
		kind(`"range": 0.01`):      true,
		kind(`"range": 2000001`):   false,
		kind(`"gun": false`):       true,
		kind(`"gun": 0`):           false,
		kind(`"color": "#f80"`):    true,
		kind(`"colour": "Orange"`): true,
		kind(`"colour": "#f8"`):    false,

		effect(`"type": "damage", "amount": 4, "visual": "fire"`): true,
		effect(`"type": "damage", "range": 4`):                    false,
		effect(`"type": "targetCone"`):                            false,
		effect(`"type": "targetCone", "range": 4, "arc": 360`):    true,
		effect(`"type": "targetCone", "range": 4, "arc": 361`):    false,
		effect(`"amount": 4`):                                     false,
	} {
		text := fmt.Appendf(nil, "{%s}", keys)
		_, checked := config.Parse("c.json", text)
		if validated := validate(text); (checked == nil) != sound || (validated == nil) != sound {
			t.Errorf("%s: sound is %t, but the checker says %v, and the schema %v", text, sound, checked, validated)
		}
	}
}
