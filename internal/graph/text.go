package graph

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const lineWidth = 100

// Text returns the graph's file, laid out as a person would: what fits on a line stays on one.
func (g *Graph) Text() ([]byte, error) {
	value, err := json.Marshal(g, json.Deterministic(true), jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	if err != nil {
		return nil, err
	}
	text, err := appendBroken(nil, value, "\n")
	return append(text, '\n'), err
}

// appendBroken appends a list or an object with a line for each member. newline includes the indentation.
func appendBroken(text []byte, value jsontext.Value, newline string) ([]byte, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value))
	_, err := decoder.ReadToken()
	text = append(text, value[0])
	for separator := ""; err == nil && decoder.PeekKind() != '}' && decoder.PeekKind() != ']'; separator = "," {
		text = append(text, separator+newline+"  "...)
		if value.Kind() == '{' {
			key, _ := decoder.ReadValue() // an error recurs at the member
			text = append(append(text, key...), ": "...)
		}
		var member jsontext.Value
		if member, err = decoder.ReadValue(); err != nil {
			break
		}
		column := len(text) - bytes.LastIndexByte(text, '\n')
		if kind := member.Kind(); (kind == '{' || kind == '[') && column+len(member) > lineWidth {
			text, err = appendBroken(text, member, newline+"  ")
		} else {
			text = append(text, member...)
		}
	}
	return append(append(text, newline...), value[len(value)-1]), err
}
