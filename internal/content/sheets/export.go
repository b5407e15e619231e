package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tables"
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
	"metalrain/internal/files/csvfile"
)

// Export returns a checked tree's kinds, abilities, effects and buffs as sheets, with each column's meaning.
func Export(root *tree.Value) (all []tables.Table, err error) {
	for _, s := range keys.Sections() {
		t := tables.Table{Name: s.Name, Columns: columnsOf(s)}
		for _, entry := range root.Get(s.Name).All() {
			values := []*tree.Value{{Text: entry.Name, Form: tree.Text}}
			for _, k := range s.Keys {
				values = append(values, entry.Get(k.Name))
			}
			row := make([]tables.Cell, len(values))
			for i, v := range values {
				row[i], err = cellOf(v)
				if err != nil {
					return nil, fmt.Errorf("the %s %s: %w", s.Noun, wording.Quote(entry.Name), err)
				}
			}
			t.Rows = append(t.Rows, row)
		}
		all = append(all, t)
	}
	return all, nil
}

// Rest returns a config with what the sheets don't hold, and their path. The two together give the same battle.
func Rest(root *tree.Value, tablesPath string) []byte {
	rest := withoutDefaults(root)
	rest.Children = slices.DeleteFunc(rest.Children, func(v tree.Value) bool {
		return slices.Contains(sheetNames(), v.Name)
	})
	rest.Children = slices.Insert(rest.Children, 0, tree.Value{Name: keys.TablesKey, Text: tablesPath, Form: tree.Text})
	return append(rest.JSON(jsontext.WithIndent("  ")), '\n')
}

func withoutDefaults(v *tree.Value) tree.Value {
	kept := *v
	kept.Children = nil
	for _, child := range v.Children {
		child = withoutDefaults(&child)
		if child.IsWritten() || len(child.Children) > 0 {
			kept.Children = append(kept.Children, child)
		}
	}
	return kept
}

func cellOf(v *tree.Value) (tables.Cell, error) {
	switch {
	case v == nil:
		return tables.Cell{}, nil
	case v.Form == tree.Number:
		return tables.Cell{Text: strconv.FormatFloat(v.Float(), 'f', -1, 64), Type: tables.Number}, nil
	case v.Form == tree.Literal:
		return tables.Cell{Text: v.Text, Type: tables.Truth}, nil
	case v.Name == keys.DescriptionKey:
		return descriptionCell(v.Text)
	}
	var words []string
	for word := range v.EachText() {
		if !fitsACell(word.Text) || v.Form == tree.List && !keys.Listable(word.Text) {
			return tables.Cell{}, fmt.Errorf("a cell can't hold the name %s; use a short one, with no comma, "+
				"no invisible character and no space at either end", word)
		}
		words = append(words, word.Text)
	}
	text := strings.Join(words, ", ")
	if v.Name == keys.ColourKey {
		return tables.Cell{Text: text}, nil
	}
	return textCell(text), nil
}

// textCell marks a text that would otherwise be read back as something else.
func textCell(text string) tables.Cell {
	if strings.HasPrefix(text, textMark) || strings.HasPrefix(text, commentMark) {
		text = textMark + text
	}
	return tables.Cell{Text: text}
}

// descriptionCell puts a description on one line.
func descriptionCell(text string) (tables.Cell, error) {
	const mostBytes = 32_000 // within Excel's limit for a cell
	if len(text) > mostBytes {
		return tables.Cell{}, fmt.Errorf("a cell can't hold a description of %s bytes; shorten it to %s",
			wording.Grouped(len(text)), wording.Grouped(mostBytes))
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || isControl(r) })
	return textCell(strings.Join(words, " ")), nil
}

func isControl(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Cf, r) }

func fitsACell(name string) bool {
	const mostBytes = 120 // so that the longest list is within Excel's 32,767 characters
	return name != "" && len(name) <= mostBytes && name == csvfile.Trim(name) && !strings.ContainsFunc(name, isControl)
}

func columnsOf(s keys.Section) []tables.Column {
	columns := []tables.Column{{
		Name: tables.NameColumn,
		Note: fmt.Sprintf("One %s to a row. An empty cell is the default. "+
			"A row or a heading that starts with %s is passed over.", s.Noun, commentMark),
	}}
	for _, k := range s.Keys {
		column := tables.Column{
			Name:    k.Name,
			Note:    note(s, k),
			Prompt:  keys.PlainText(k.Meaning),
			Numeric: isNumeric(k.Shape),
		}
		switch shape := k.Shape.(type) {
		case keys.Choice:
			column.Choices = shape
		case keys.Truth:
			column.Choices = []string{"true", "false"}
		case keys.NameList:
			column.Choices = shape.Examples
			column.Open = true
		}
		for _, l := range keys.Links {
			if l.From == s.Name && l.Key == k.Name {
				column.NamesOf = l.To
			}
		}
		columns = append(columns, column)
	}
	return columns
}

var jsonMarks = strings.NewReplacer(`"`, "", "[", "", "]", "")

// note says all that the reference does about a key, in a sheet's terms.
func note(s keys.Section, k keys.Key) string {
	lines := []string{keys.PlainText(k.Meaning), "Allowed: " + jsonMarks.Replace(k.Allowed())}
	if _, isList := k.Shape.(keys.NameList); isList {
		lines[1] += ", with commas between"
	}
	if types := keys.TypesWith(k.Name); s.Name == "effects" && len(types) > 0 {
		lines = append(lines, "Only for: "+strings.Join(types, ", "))
	}
	if fallback := jsonMarks.Replace(k.Default); fallback != "" {
		lines = append(lines, "Default: "+fallback)
	} else if k.Required {
		lines = append(lines, "Required")
	}
	return strings.Join(lines, "\n")
}
