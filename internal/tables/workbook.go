package tables

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// workbook is an open .xlsx file.
type workbook struct {
	*excelize.File
	numberTypes map[int]Type // by style
}

func readWorkbook(file string, names []string) (book Book, err error) {
	saved, err := readFile(file)
	if err != nil {
		return book, err
	}
	// With both limits alike, excelize keeps every part in memory and leaves no temporary files.
	opened, err := excelize.OpenReader(bytes.NewReader(saved),
		excelize.Options{UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes, RawCellValue: true})
	if err != nil {
		return book, explainUnopened(file, err)
	}
	defer opened.Close() //nolint:errcheck // only read from
	w := workbook{opened, map[int]Type{}}
	for i, title := range w.GetSheetList() {
		name := strings.ToLower(Trim(title))
		if !slices.Contains(names, name) {
			book.Others = append(book.Others, title)
			continue
		}
		sheet := &Sheet{Name: name, place: file + ":" + title}
		book.Sheets, err = append(book.Sheets, sheet), errors.Join(err, w.read(sheet, title, w.sheetXML(i)))
	}
	return book, err
}

func explainUnopened(file string, err error) error {
	if strings.Contains(err.Error(), "unzip size exceeds") { // excelize has no value or type for this error
		return fmt.Errorf("%s: unpacked, the workbook is past the limit of %d MiB", file, MaxUnpackedBytes>>20)
	}
	return fmt.Errorf("%s: this is not a whole .xlsx workbook, or it has a password; save it again as .xlsx (%w)", file, err)
}

// sheetXML returns the part of the file that holds a sheet, or nil.
func (w workbook) sheetXML(index int) []byte {
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	_ = xml.Unmarshal(w.part("xl/_rels/workbook.xml.rels"), &links) // without links there is no part, which read reports
	for _, link := range links.Relationship {
		if link.ID != w.WorkBook.Sheets.Sheet[index].ID {
			continue
		}
		if whole, ok := strings.CutPrefix(link.Target, "/"); ok {
			return w.part(whole)
		}
		return w.part(path.Join("xl", link.Target))
	}
	return nil
}

func (w workbook) part(name string) []byte {
	stored, _ := w.Pkg.Load(name)
	content, _ := stored.([]byte)
	return content
}

// read joins the texts, which excelize streams, with the types, which its stream leaves out. Its calls for single
// cells would tell them, but first fill in the grid up to the last formatted cell, which may be in row 1,048,576.
func (w workbook) read(sheet *Sheet, title string, part []byte) error {
	marks, err := scanSheet(sheet, part)
	if err != nil {
		return err
	}
	rows, err := w.Rows(title)
	if err != nil {
		return blame(sheet.place, err)
	}
	defer rows.Close() //nolint:errcheck // only read from
	var texts []string
	row := 0
	for _, mark := range marks.cells {
		for row < mark.row && rows.Next() {
			if texts, err = rows.Columns(); err != nil {
				return blame(sheet.place, err)
			}
			row++
		}
		cell := Cell{Row: mark.row, Column: mark.column}
		if row == mark.row && mark.column <= len(texts) {
			cell.Text = Trim(texts[mark.column-1])
		}
		if w.classify(&cell, mark); cell.Text == "" && cell.Type != Unsaved {
			continue
		}
		if err := sheet.add(cell); err != nil {
			return err
		}
	}
	return sheet.fillDown(marks.merged)
}

func (w workbook) classify(cell *Cell, mark cellMark) {
	switch {
	case mark.Formula != nil && cell.Text == "" && (mark.Type != "str" || mark.Value == nil):
		cell.Type = Unsaved
	case cell.Text == "":
	case mark.Type == "b":
		cell.Type, cell.Text = Truth, strconv.FormatBool(cell.Text == "1" || cell.Text == "true")
	case mark.Type == "e":
		cell.Type = Failure
	case mark.Type == "d":
		cell.Type = Date
	case mark.Type == "" || mark.Type == "n":
		if _, known := w.numberTypes[mark.Style]; !known {
			w.numberTypes[mark.Style] = w.numberType(mark.Style)
		}
		cell.Type, cell.Text = w.numberTypes[mark.Style], asShown(cell.Text)
	}
}

// asShown rounds to the 15 digits that spreadsheets show, so that =0.1*3*1000 is a whole number here too.
func asShown(number string) string {
	if f, err := strconv.ParseFloat(number, 64); err == nil {
		return strconv.FormatFloat(f, 'g', 15, 64)
	}
	return number
}

// literals are the parts of a number format that are shown as they are, or that give a colour or a locale.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

// numberType says what a style shows a number as. The ids are the built-in formats of ECMA-376, part 1, 18.8.30.
func (w workbook) numberType(styleID int) Type {
	style, err := w.GetStyle(styleID)
	if err != nil {
		return Number
	}
	id, format := style.NumFmt, ""
	if style.CustomNumFmt != nil {
		id, format = 0, strings.ToLower(literals.ReplaceAllString(*style.CustomNumFmt, ""))
	}
	switch {
	case 14 <= id && id <= 22, 27 <= id && id <= 36, 45 <= id && id <= 47, 50 <= id && id <= 58, strings.ContainsAny(format, "dmyhs"):
		return Date
	case id == 9, id == 10, strings.Contains(format, "%"):
		return Percentage
	}
	return Number
}
