// Package schema writes the JSON Schema with which editors complete and check a config.
// It walks the description in package keys, and says the same of each shape in the terms of the schema.
package schema

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"metalrain/internal/content/keys"
	"metalrain/internal/sim/effects"
)

// node is one level of a JSON Schema. It keeps to draft 7, which editors know best.
type node struct {
	Draft       string         `json:"$schema,omitempty"`
	Title       string         `json:"title,omitempty"`
	Description string         `json:"description,omitempty"`
	Default     jsontext.Value `json:"default,omitzero"`
	Examples    []string       `json:"examples,omitempty"`

	Type    string         `json:"type,omitempty"`
	Enum    []string       `json:"enum,omitempty"`
	Const   jsontext.Value `json:"const,omitzero"`
	Minimum jsontext.Value `json:"minimum,omitzero"`
	Maximum jsontext.Value `json:"maximum,omitzero"`
	Pattern string         `json:"pattern,omitempty"`

	Items    *node `json:"items,omitzero"`
	MinItems int   `json:"minItems,omitzero"`
	MaxItems int   `json:"maxItems,omitzero"`

	Properties    map[string]*node `json:"properties,omitempty"`
	Required      []string         `json:"required,omitempty"`
	Others        jsontext.Value   `json:"additionalProperties,omitzero"` // false, or a schema
	Names         *node            `json:"propertyNames,omitzero"`
	MaxProperties int              `json:"maxProperties,omitzero"`

	AnyOf []*node `json:"anyOf,omitempty"`
	AllOf []*node `json:"allOf,omitempty"`
	Not   *node   `json:"not,omitzero"`
	If    *node   `json:"if,omitzero"`
	Then  *node   `json:"then,omitzero"`
}

// JSON returns a JSON Schema of configs. It has each key and choice in its proper spelling only,
// and can't say whether a name is defined.
func JSON() []byte {
	root := recordNode(keys.Battle())
	root.Draft = "http://json-schema.org/draft-07/schema#"
	root.Title = "A Metal Rain battle"
	return append(root.encode(), '\n')
}

func (s *node) encode() jsontext.Value {
	text, err := json.Marshal(s, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		panic(fmt.Sprintf("schema: a key's default is not JSON: %v", err))
	}
	return text
}

func recordNode(r keys.Record) *node {
	s := &node{Type: "object", Properties: map[string]*node{}, Others: jsontext.Value("false")}
	for _, k := range r {
		property := nodeOf(k.Shape)
		property.Description = fmt.Sprintf("%s\n\nAllowed: %s.", keys.PlainText(k.Meaning), k.Allowed())
		if k.Default != "" {
			property.Default = jsontext.Value(k.Default)
		}
		s.Properties[k.Name] = property
		if k.Alias != "" {
			s.Properties[k.Alias] = property
		}
		if k.Required {
			s.Required = append(s.Required, k.Name)
		}
		if k.Alternative != "" {
			s.AllOf = append(s.AllOf, &node{Not: &node{Required: []string{k.Name, k.Alternative}}})
		}
	}
	return s
}

// effectNode allows the keys of all effects, and then narrows them down by the effect's "type".
func effectNode(e keys.EffectShape) *node {
	s := recordNode(e.All)
	s.Required = []string{"type"}
	for _, t := range effects.Types {
		taken := e.KeysOf(t)
		s.Properties["type"].Description += fmt.Sprintf("\n\n%s: %s", t.Name, keys.PlainText(t.Meaning))
		s.AllOf = append(s.AllOf, &node{
			If:   &node{Properties: map[string]*node{"type": {Enum: []string{t.Name}}}, Required: s.Required},
			Then: &node{Names: &node{Enum: taken.Names()}, Required: recordNode(taken).Required},
		})
	}
	return s
}

// nodeOf says to editors what a shape accepts.
func nodeOf(of keys.Shape) *node {
	switch s := of.(type) {
	case keys.Record:
		return recordNode(s)
	case keys.EffectShape:
		return effectNode(s)
	case keys.Table:
		return &node{Type: "object", Others: nodeOf(s.Entry).encode(), MaxProperties: s.Most}
	case keys.List:
		return listNode(s)
	case keys.Pair:
		return &node{Type: "array", Items: nodeOf(s.Each), MinItems: 2, MaxItems: 2}
	case keys.NameList:
		name := &node{Type: "string", Examples: s.Examples}
		return &node{Type: "array", Items: name, MinItems: s.Least, MaxItems: s.Most}
	case keys.Whole:
		return &node{Type: "integer", Minimum: integer(s.Least), Maximum: integer(s.Most)}
	case keys.Decimal:
		return decimalNode(s)
	case keys.Choice:
		return &node{Type: "string", Enum: s}
	case keys.Truth:
		return &node{Type: "boolean"}
	case keys.AnyText, keys.OneName:
		return &node{Type: "string"}
	case keys.Colour:
		hexOrName := keys.HexColour.String() + "|^[a-zA-Z ]+$"
		return &node{Type: "string", Pattern: hexOrName, Examples: []string{"#ff8800", "orange"}}
	}
	panic(fmt.Sprintf("schema: nodeOf needs a case for the shape %T", of))
}

func listNode(l keys.List) *node {
	s := &node{Type: "array", Items: nodeOf(l.Item), MaxItems: l.Most}
	if !l.OrEmpty {
		s.MinItems = 1
	}
	return s
}

func decimalNode(d keys.Decimal) *node {
	if d.Most == math.MaxFloat64 {
		return &node{Type: "number"}
	}
	s := &node{Type: "number", Minimum: fraction(d.Least), Maximum: fraction(d.Most)}
	if d.OrZero {
		s.AnyOf = []*node{{Minimum: s.Minimum}, {Const: fraction(0)}}
		s.Minimum = fraction(0)
	}
	return s
}

func integer(n int64) jsontext.Value { return strconv.AppendInt(nil, n, 10) }

func fraction(f float64) jsontext.Value { return strconv.AppendFloat(nil, f, 'f', -1, 64) }
