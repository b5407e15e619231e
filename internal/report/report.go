// Package report compares runs: it turns their logs into an answer in words, tables and charts.
package report

import (
	"errors"
	"io"
)

// Report is what a set of runs shows.
type Report struct{}

// Load reads run folders, folders of them, zips and lone CSV files.
func Load(paths []string) (*Report, error) { return nil, errors.ErrUnsupported }

// WriteHTML writes the report as one page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error { return errors.ErrUnsupported }

// WriteTable writes the answer for a terminal.
func (r *Report) WriteTable(w io.Writer) error { return errors.ErrUnsupported }
