package main

import (
	"archive/zip"
	_ "embed"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

const plain, executable fs.FileMode = 0o644, 0o755

//go:embed bench.cmd
var benchScript string

// file is one entry of a zip.
type file struct {
	name    string
	content []byte
	mode    fs.FileMode
}

// programs returns what the user starts.
func (t target) programs(program []byte) []file {
	if t.os != "windows" {
		return []file{{"metalrain", program, executable}}
	}
	// cmd.exe needs CRLF, whichever line ends Git has checked out.
	script := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(benchScript)
	return []file{{"metalrain.exe", program, executable}, {"bench.cmd", []byte(script), plain}}
}

// manual returns the config to edit and the docs.
func manual(checkout fs.FS) ([]file, error) {
	var files []file
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(checkout, name)
		files = append(files, file{name, content, plain})
		return err
	}
	for _, root := range []string{"config.json", "README.md", "docs"} {
		if err := fs.WalkDir(checkout, root, add); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// pack puts the files into one folder, so that unpacking scatters nothing.
func pack(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
