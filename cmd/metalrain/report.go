package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"metalrain/internal/report"
)

type reportCommand struct {
	playsNoBattle

	Paths   []string `arg:"" name:"path" help:"Run folders, folders of them, zips or CSV files. Wildcards work."`
	Output  string   `short:"o" placeholder:"FILE" help:"The page to write. By default report.html, or none with --json or --csv."`
	JSON    bool     `xor:"print" help:"Print every run's figures, the speed-ups and the warnings as JSON."`
	CSV     bool     `xor:"print" help:"Print every run's figures as CSV."`
	Figures string   `placeholder:"DIR" help:"Also save the charts there, as PDF and PNG."`
}

func (*reportCommand) Help() string {
	return `It also reads the frame logs of PresentMon and MangoHud.

Examples:

    metalrain report runs
    metalrain report desktop.zip laptop.zip -o both.html --figures figures
    metalrain report runs presentmon.csv --json`
}

// Validate refuses the battle's flags, and keeps a slip such as "-o *.zip" from writing over a log.
func (c *reportCommand) Validate(typed *kong.Context) error {
	if flag := battleFlagIn(typed); flag != "" {
		return fmt.Errorf("--%s chooses a battle to play, and report plays none; give it only the runs that you want", flag)
	}
	switch strings.ToLower(filepath.Ext(c.Output)) {
	case ".csv", ".json", ".zip":
		return fmt.Errorf("-o names the HTML page, so it can't be %s; --json and --csv print to the standard output", c.Output)
	case ".pdf", ".png", ".svg":
		return fmt.Errorf("-o names the HTML page, so it can't be %s; print the page from a browser, or save the charts with --figures DIR", c.Output)
	}
	return nil
}

func (c *reportCommand) Run(con console) error {
	loaded, err := report.Load(c.Paths)
	if err != nil {
		return err
	}
	page, show := c.Output, loaded.WriteTable
	switch {
	case c.JSON:
		show = loaded.WriteJSON
	case c.CSV:
		show = loaded.WriteCSV
	default:
		page = cmp.Or(page, "report.html")
	}
	if c.JSON || c.CSV { // the table has these among its warnings
		for _, skipped := range loaded.Skipped() {
			fmt.Fprintln(con.err, skipped)
		}
	}
	if err := show(con.out); err != nil {
		return err
	}
	return c.saveFiles(con, loaded, page)
}

func (c *reportCommand) saveFiles(con console, loaded *report.Report, page string) error {
	if page != "" {
		if err := savePage(loaded, page); err != nil {
			return fmt.Errorf("the page can't be written: %w", err)
		}
		fmt.Fprintln(con.err, "report:", page)
	}
	if c.Figures != "" {
		if err := loaded.WriteFigures(c.Figures); err != nil {
			return fmt.Errorf("the figures can't be written: %w", err)
		}
		fmt.Fprintln(con.err, "figures:", c.Figures)
	}
	return nil
}

func savePage(loaded *report.Report, path string) error {
	var text bytes.Buffer
	if err := loaded.WriteHTML(&text); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o666)
}
