package sheets

import (
	"regexp"
	"slices"
	"strings"

	"metalrain/internal/content/keys"
	"metalrain/internal/content/tables"
	"metalrain/internal/content/tree"
	"metalrain/internal/content/wording"
)

// sheetReader turns the rows of one sheet into unchecked entries.
type sheetReader struct {
	*tree.Checker
	section    keys.Section
	source     *tables.Sheet
	header     []tables.Cell
	nameColumn int
	columns    map[int]*keys.Key // all that have a heading; nil for one that is passed over
	numbers    tables.Numbers
}

func (c *importer) readSheet(s keys.Section, source *tables.Sheet) (entries []tree.Value, complete bool) {
	if len(source.Rows) == 0 {
		return nil, true
	}
	header := slices.IndexFunc(source.Rows, isHeader)
	if header < 0 {
		c.Report(c.Label(source.String()),
			"no row has the heading %q; put a row of headings above the %s: %s, %s, %s and so on",
			tables.NameColumn, s.Name, tables.NameColumn, s.Keys[0].Name, s.Keys[1].Name)
		return nil, false
	}
	r := sheetReader{
		Checker: c.Checker,
		section: s,
		source:  source,
		header:  source.Rows[header],
		columns: map[int]*keys.Key{},
	}
	r.readHeader()
	rows := slices.DeleteFunc(slices.Clone(source.Rows[header+1:]), r.isComment)
	r.numbers = source.Numbers(slices.DeleteFunc(slices.Concat(rows...), func(cell tables.Cell) bool {
		return r.columns[cell.Column] == nil || !isNumeric(r.columns[cell.Column].Shape)
	}))
	for _, row := range rows {
		if entry, ok := r.readRow(row); ok {
			entries = append(entries, entry)
		}
	}
	// A row without a name may be the one that others refer to, so their references can't be judged.
	return entries, len(entries) == len(rows)
}

func isHeader(row []tables.Cell) bool { return slices.ContainsFunc(row, isNameHeading) }

func isNameHeading(cell tables.Cell) bool { return strings.EqualFold(cell.Text, tables.NameColumn) }

func (r *sheetReader) placeOf(cell tables.Cell) tree.Place { return r.Label(r.source.Place(cell)) }

var (
	unitInHeading = regexp.MustCompile(`\s*[(\[][^()]*[)\]]$`)
	remarks       = keys.Choice{"note", "notes", "comment", "comments", "remark", "remarks", "description"}
)

func (r *sheetReader) readHeader() {
	headed := map[string]tables.Cell{}
	for _, cell := range r.header {
		r.columns[cell.Column] = nil
		heading := keys.WordBreaks.Replace(unitInHeading.ReplaceAllString(cell.Text, ""))
		name := tables.NameColumn
		k := r.section.Keys.Find(heading)
		switch _, repeated := headed[keys.DescriptionKey]; {
		case isDescription(k) && repeated: // the first describes, and any others are remarks
			continue
		case k != nil:
			name = k.Name
		case isNameHeading(cell):
		case strings.HasPrefix(heading, commentMark) || remarks.Match(heading) != "":
			continue
		default:
			r.guessColumn(cell, heading)
			continue
		}
		if first, twice := headed[name]; twice {
			r.Report(r.placeOf(cell), "duplicate column %q; it is already at %s", name, r.source.Place(first))
			continue
		}
		headed[name] = cell
		r.columns[cell.Column] = k
		if k == nil {
			r.nameColumn = cell.Column
		}
	}
	for column, k := range r.columns {
		if k != nil && headed[k.Name].Column != 0 && headed[k.Name].Column != column {
			r.columns[column] = nil // a guess, where the real one is there too
		}
	}
}

func isDescription(k *keys.Key) bool { return k != nil && k.Name == keys.DescriptionKey }

// guessColumn reports an unknown heading. Its cells are checked as the column that seems to be meant, or each row would
// lack that.
func (r *sheetReader) guessColumn(cell tables.Cell, heading string) {
	meant, near := wording.Likely(heading, r.section.Keys.Names())
	advice := wording.Suggest(heading, r.section.Keys.Names())
	if near {
		r.columns[cell.Column] = r.section.Keys.Find(meant)
	} else {
		advice += ", or start the heading with " + commentMark + " to have it passed over"
	}
	r.Report(r.placeOf(cell), "unknown column %s; %s", wording.Quote(cell.Text), advice)
}

// isComment also takes in a row that has only remarks, and the header repeated.
func (r *sheetReader) isComment(row []tables.Cell) bool {
	marked := func(cell tables.Cell) bool {
		k := r.columns[cell.Column]
		isColour := k != nil && k.Name == keys.ColourKey && keys.HexColour.MatchString(cell.Text)
		hasMark := cell.Type == tables.Text && strings.HasPrefix(cell.Text, commentMark)
		return hasMark && cell.Column <= r.nameColumn && !isColour
	}
	isData := func(cell tables.Cell) bool {
		k, headed := r.columns[cell.Column]
		return k != nil && !isDescription(k) || !headed || cell.Column == r.nameColumn
	}
	sameText := func(a, b tables.Cell) bool { return a.Text == b.Text }
	repeatsHeader := slices.EqualFunc(row, r.header, sameText)
	return slices.ContainsFunc(row, marked) || !slices.ContainsFunc(row, isData) || repeatsHeader
}

func (r *sheetReader) readRow(row []tables.Cell) (entry tree.Value, ok bool) {
	named := slices.IndexFunc(row, func(cell tables.Cell) bool { return cell.Column == r.nameColumn })
	if named < 0 {
		r.Report(r.placeOf(tables.Cell{Row: row[0].Row, Column: r.nameColumn}),
			"this row has no name; give the %s one, or start the row with %s to have it passed over",
			r.section.Noun, commentMark)
		return entry, false
	}
	name := r.readCell(row[named], &keys.Key{Name: tables.NameColumn, Shape: keys.AnyText{}})
	entry = tree.Value{Name: name.Text, Form: tree.Object, At: name.At, NameAt: name.At}
	for _, cell := range row {
		switch k, headed := r.columns[cell.Column]; {
		case !headed:
			r.reportStray(cell)
		case isDescription(k) && cell.Type != tables.Text:
			// A date or a failed formula describes nothing, and is no reason to refuse a battle.
		case k != nil:
			entry.Children = append(entry.Children, r.readCell(cell, k))
		}
	}
	return entry, name.Form != tree.Faulty
}

func (r *sheetReader) reportStray(cell tables.Cell) {
	advice := "give it one, or " + commentMark + " to have it passed over"
	if r.source.IsCSV() {
		advice += `. A list or a number with a comma in it needs quotes: "cone, hurt"`
	}
	r.Report(r.placeOf(cell), "%s is in a column that has no heading; %s", wording.Quote(cell.Text), advice)
}
