package sheets_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"metalrain/internal/content/config"
	"metalrain/internal/content/config/configtest"
)

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	want := configtest.MustParse(t,
		`{"kinds": {"k": {"health": 1500, "speed": 2.5, "gun": false, "colour": "#ff8800"}}}`)
	for name, text := range map[string]string{
		"plain":             "name,health,speed,gun,colour\nk,1500,2.5,false,#ff8800\n",
		"German":            "\ufeffname;health;speed;gun;colour\r\nk;1.500;2,5;FALSCH;#FF8800\r\n",
		"French":            "name;health;speed;gun;colour\nk;1\u202f500;2,50;FAUX;#f80\n",
		"quoted commas":     "name,health,speed,gun,colour\nk,1500,\"2,5\",FALSE,#ff8800\n",
		"grouped thousands": "name,health,speed,gun,colour\nk,\"1,500\",2.5,no,#ff8800\n",
		"tabs and sep=":     "sep=\t\nname\thealth\tspeed\tgun\tcolour\nk\t1.5E+03\t2.5\t0\t#ff8800",
		"title and gaps": "My tanks, by name,,\n\n,,,\n, Name , Health,Speed (units a second),GUN,color\n,,\n" +
			", k ,1500 , 2.5,False,#ff8800,,\n",
		"remarks": "name,# dps,health,speed,gun,colour,Notes\n# heavy ones\nk,12,1500,2.5,false,#ff8800,tough\n" +
			",,,,,,more to come\n#old,1,1\n",
		"colour first":    "colour,name,health,speed,gun\n#ff8800,k,1500,2.5,false\n",
		"header repeated": "name,health,speed,gun,colour\nname,health,speed,gun,colour\nk,1500,2.5,false,#ff8800\n",
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"t/Units - Kinds.CSV": text, "t/.~lock.kinds.csv#": "x"}
			got, err := configtest.LoadFiles(t, files)
			if err != nil {
				t.Fatal(err)
			}
			configtest.WantSame(t, got, want)
		})
	}
}

// LibreOffice saved these in a German locale. They have a title, gaps, formulas, a percentage and a sheet of the
// designer's own.
func TestSheetsThatLibreOfficeSaved(t *testing.T) {
	want := configtest.MustLoad(t, config.Request{File: "../config/testdata/brute.json"})
	for _, file := range []string{"workbook.json", "folder.json"} {
		configtest.WantSame(t, configtest.MustLoad(t, config.Request{File: "testdata/libreoffice/" + file}), want)
	}
}

func TestCellsThatAWorkbookHasMangled(t *testing.T) {
	book := excelize.NewFile()
	date, err := book.NewStyle(&excelize.Style{NumFmt: 16}) // 1-May, for 1.5
	err = errors.Join(err,
		book.SetSheetName("Sheet1", "kinds"),
		book.SetSheetRow("kinds", "A1", &[]string{"name", "speed", "health"}),
		book.SetCellStr("kinds", "A2", "k"),
		book.SetCellInt("kinds", "B2", 46143),
		book.SetCellStyle("kinds", "B2", "B2", date),
		book.SetCellFormula("kinds", "C2", "2*50"))
	var saved strings.Builder
	if err := errors.Join(err, book.Write(&saved)); err != nil {
		t.Fatal(err)
	}
	_, err = configtest.LoadFiles(t, map[string]string{"c.json": `{"tables": "u.xlsx"}`, "u.xlsx": saved.String()})
	for _, want := range []string{
		`u.xlsx:kinds!B2: the spreadsheet has made a date`,
		`u.xlsx:kinds!C2: this cell has a formula, but its value was not saved`,
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

func TestANumberCellThatHoldsNoNumber(t *testing.T) {
	for _, stored := range []string{"NaN", "many"} {
		book := excelize.NewFile()
		var saved strings.Builder
		err := errors.Join(
			book.SetSheetName("Sheet1", "kinds"),
			book.SetSheetRow("kinds", "A1", &[]string{"name", "range"}),
			book.SetSheetRow("kinds", "A2", &[]any{"k", 1}),
		)
		if err != nil {
			t.Fatal(err)
		}
		// No call of excelize writes such a cell, so the number is replaced in the sheet that it holds.
		sheet, _ := book.Sheet.Load("xl/worksheets/sheet1.xml")
		rows := reflect.ValueOf(sheet).Elem().FieldByName("SheetData").FieldByName("Row")
		rows.Index(1).FieldByName("C").Index(1).FieldByName("V").SetString(stored)
		if err := book.Write(&saved); err != nil {
			t.Fatal(err)
		}
		_, err = configtest.LoadFiles(t, map[string]string{"c.json": `{"tables": "u.xlsx"}`, "u.xlsx": saved.String()})
		if want := `u.xlsx:kinds!B2: "range" must be 0, or a number`; !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", stored, err, want)
		}
	}
}

func TestProblemsInSheets(t *testing.T) {
	kinds := func(text string) map[string]string { return map[string]string{"t/kinds.csv": text} }
	for _, test := range []struct {
		want  string
		files map[string]string
	}{
		{
			`t/kinds.csv:B3: "health" must be a whole number from 1 to 1,000,000,000, not "lots"`,
			kinds("name,health\n\nk,lots"),
		},
		{`t/kinds.csv:B2: 1.500 could be a fraction or thousands; write 1.5 or 1500`, kinds("name;health\nk;1.500")},
		{
			`t/kinds.csv:B2: "health" must be a whole number from 1 to 1,000,000,000, not a perc`,
			kinds("name,health\nk,200%"),
		},
		{`t/kinds.csv:B2: "gun" must be true or false, not "maybe"`, kinds("name,gun\nk,maybe")},
		{`t/kinds.csv:A2: the formula in this cell fails with #REF!`, kinds("name,health\n#REF!,5")},
		{`t/kinds.csv:C2: "5" is in a column that has no heading`, kinds("name,speed\nk,2,5")},
		{`t/kinds.csv:A2: this row has no name`, kinds("name,health\n,5")},
		{
			`t/kinds.csv:C1: duplicate column "colour"; it is already at t/kinds.csv:B1`,
			kinds("name,colour,color\nk,red,blue"),
		},
		{`t/kinds.csv:A3: the kind "k" is already defined at t/kinds.csv:A2`, kinds("name\nk\nk")},
		{`t/kinds.csv:B2: unknown ability "smash"`, kinds("name,abilities\nk,smash")},
		{`t/kinds.csv: no row has the heading "name"`, kinds("kind,health\nk,5")},
		{
			`c.json:1:12: can't read t/kinds.csv:B2: this cell's " is never closed`,
			kinds("name,abilities\nk,\"a\nl,b\n"),
		},

		{
			`t/effects.csv:B1: unknown column "tpye"; did you mean "type"?`,
			map[string]string{"t/effects.csv": "name,tpye\na,damage\nb,heal"},
		},
		{
			`t/effects.csv:C2: "arc" does not belong to an effect of type`,
			map[string]string{"t/effects.csv": "name,type,arc\na,damage,90"},
		},
		{
			`t/effects.csv:A2: "range" is missing here`,
			map[string]string{"t/effects.csv": "name,type,range\na,targetCone,"},
		},
		{
			`t/abilities.csv:A2: this row has no name`,
			map[string]string{
				"t/abilities.csv": "name,trigger\n,hit", "t/kinds.csv": "name,abilities\nk,a",
			},
		},
		{
			`t: unknown sheet "abilites"; did you mean "abilities"?`,
			map[string]string{"t/abilites.csv": "name", "t/kinds.csv": "name,abilities\nk,a"},
		},
		{`t: no sheet or CSV file here is called "kinds"`, map[string]string{"t/tanks.csv": "name"}},
		{
			`c.json:1:12: can't read u.xlsx: this is not a whole .xlsx`,
			map[string]string{"c.json": `{"tables": "u.xlsx", "red": {"mix": {"k": 1}}}`, "u.xlsx": "PK"},
		},
		{
			`c.json:1:12: can't read u.ods: only .xlsx workbooks`,
			map[string]string{"c.json": `{"tables": "u.ods"}`, "u.ods": "PK"},
		},
		{
			`t/kinds.csv:A2: the kind "k" is already defined at c.json:1:12`,
			map[string]string{"c.json": `{"Kinds": {"k": {}}, "tables": "t"}`, "t/kinds.csv": "name\nk"},
		},
	} {
		t.Run("", func(t *testing.T) {
			_, err := configtest.LoadFiles(t, test.files)
			got := filepath.ToSlash(fmt.Sprint(err))
			if !strings.HasPrefix(got, test.want) || strings.Contains(got, "\n") {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestAPercentageIsAScale(t *testing.T) {
	c, err := configtest.LoadFiles(t, map[string]string{"t/buffs.csv": "name;speed scale\nslow;12,5 %"})
	if err != nil || c.Setup.Rules.Buffs[0].SpeedScale != 125 {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestFilesAreListedWhetherOrNotTheyLoad(t *testing.T) {
	want := []string{"c.json", "t", filepath.Join("t", "kinds.csv")}
	c, err := configtest.LoadFiles(t, map[string]string{"t/kinds.csv": "name\nk"})
	if err != nil || !slices.Equal(c.Files(), want) {
		t.Errorf("got %+v, %v", c, err)
	}
	for count, files := range map[int]map[string]string{
		3: {"t/kinds.csv": "name,gun\nk,7"},
		2: {},
		1: {"c.json": "{"},
	} {
		if _, err := configtest.LoadFiles(t, files); !slices.Equal(config.FilesOf(err), want[:count]) {
			t.Errorf("%v: got %v", err, config.FilesOf(err))
		}
	}
	_, err = config.Load(config.Request{File: "lost.json"})
	if !slices.Equal(config.FilesOf(err), []string{"lost.json"}) {
		t.Errorf("%v: got %v", err, config.FilesOf(err))
	}
}

// A replay comes from anywhere, and its config must not reach into the reader's files.
func TestParseReadsNoTables(t *testing.T) {
	_, err := config.Parse("c.json", []byte(`{"tables": "testdata"}`))
	if want := `c.json:1:12: only a config that is a file of its own can have "tables"`; fmt.Sprint(err) != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

const oddNames = `{
	"red": {"mix": {"=1+2": 1, "#1": 1, "'quoted": 1, "007": 1, "TRUE": 1, "#REF!": 1, "name": 1,
		"a,\"b\"; c": 1, "_x0041_": 1, "Größe": 1}},
	"kinds": {"=1+2": {"abilities": ["@a", "-b"], "speed": 1.125},
		"#1": {"abilities": ["-b"], "colour": "#123456"}, "'quoted": {}, "007": {},
		"TRUE": {"shotsPerSecond": 0.3333333333333333}, "#REF!": {}, "name": {},
		"a,\"b\"; c": {}, "_x0041_": {}, "Größe": {"health": 1e9}},
	"abilities": {"@a": {"trigger": "hit", "effects": ["+e"]},
		"-b": {"trigger": "enemyInRange", "range": 0, "singleUse": true, "effects": ["1/2", "+e"]}},
	"effects": {"+e": {"type": "knockback", "force": -275.125},
		"1/2": {"type": "targetCircle", "range": 1500, "mask": ["#1", "friend"]},
		"name": {"type": "applyBuff", "buff": "buff"}},
	"buffs": {"buff": {"onTick": ["name"]}}
}`

func TestExportedTablesGiveTheSameBattle(t *testing.T) {
	configs := map[string]*config.Config{
		"odd names": configtest.MustParse(t, oddNames),
		"fields":    configtest.MustParse(t, string(configtest.Samples(t)["surrounded.json"])),
		"map":       configtest.MustLoad(t, config.Request{File: "../config/testdata/map.json"}),
	}
	for _, preset := range []string{"arsenal", "commander"} {
		configs[preset] = configtest.MustLoad(t, config.Request{Preset: preset, Seed: "7"})
	}
	for name, want := range configs {
		for _, tablesName := range []string{"units.xlsx", "units"} {
			t.Run(name+"/"+tablesName, func(t *testing.T) {
				path := configtest.Export(t, want, tablesName)
				got := configtest.MustLoad(t, config.Request{File: path})
				configtest.WantSame(t, got, want)
				if len(got.Warnings) != len(want.Warnings) {
					t.Errorf("warnings %q, want %q", got.Warnings, want.Warnings)
				}
				if err := os.RemoveAll(filepath.Dir(path)); err != nil {
					t.Fatal(err)
				}
				configtest.WantSame(t, configtest.MustParse(t, string(got.JSON())), want)
			})
		}
	}
}

func TestANameThatACellWouldChangeIsNotExported(t *testing.T) {
	for _, name := range []string{`"k "`, `""`, `"a\rb"`} {
		_, err := configtest.MustParse(t, `{"kinds": {`+name+`: {}}}`).Tables()
		if !strings.Contains(fmt.Sprint(err), "a cell can't hold the name "+name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAWorkbookWhoseMainPartHasAnotherName(t *testing.T) {
	c := configtest.MustLoad(t, config.Request{File: "testdata/renamed-part.json"})
	for side, army := range c.Setup.Armies {
		if army.Tanks() != 5 {
			t.Errorf("army %d has %d tanks, want 5", side, army.Tanks())
		}
	}
}
