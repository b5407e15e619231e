package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"metalrain/internal/bench"
	"metalrain/internal/report"
)

// leaveResults prints the table, and writes the report and the zip. Each is tried even if another fails.
func leaveResults(con console, b *bench.Bench, dir, table string) error {
	fmt.Fprint(con.out, table)
	if len(b.Folders()) == 0 && b.Journal() == "" {
		return os.Remove(dir)
	}
	var errs []error
	if b.Journal() != "" {
		errs = append(errs, os.WriteFile(filepath.Join(dir, "bench.txt"), []byte(b.Journal()), 0o666))
	}
	if len(b.Folders()) == 0 {
		return errors.Join(errs...)
	}
	errs = append(errs, leaveReport(con, b.Folders(), filepath.Join(dir, "report.html"), table == ""))
	return errors.Join(append(errs, leaveZip(con, dir))...)
}

// leaveZip packs the folder itself, so that the zips of several PCs can be unpacked side by side.
func leaveZip(con console, dir string) error {
	return leaveFile(con, "to carry away:", dir+".zip", func(w io.Writer) error {
		archive, parent := zip.NewWriter(w), os.DirFS(filepath.Dir(dir))
		err := fs.WalkDir(parent, filepath.Base(dir), func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			return addToZip(archive, parent, name)
		})
		return errors.Join(err, archive.Close())
	})
}

func addToZip(archive *zip.Writer, files fs.FS, name string) error {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = entry.Write(content)
	}
	return err
}

func leaveReport(con console, folders []string, path string, withTable bool) error {
	loaded, err := report.Load(folders)
	if err != nil {
		return fmt.Errorf("there is no report: %w", err)
	}
	if withTable {
		err = loaded.WriteTable(con.out)
	}
	fmt.Fprintln(con.out)
	return errors.Join(err, leaveFile(con, "report:", path, loaded.WriteHTML))
}

// leaveFile overwrites nothing, and leaves no half of a file.
func leaveFile(con console, label, path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return errors.Join(fmt.Errorf("%s: %w", path, err), os.Remove(path))
	}
	fmt.Fprintf(con.out, "%-14s %s\n", label, path)
	return nil
}
