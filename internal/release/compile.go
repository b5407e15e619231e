package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const mainPackage = "./cmd/metalrain"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), nil
}

// compile keeps the symbols, so that a profile from another PC can be read.
func (t target) compile() (program []byte, err error) {
	scratch, err := os.MkdirTemp("", "metalrain-release")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	output := filepath.Join(scratch, "metalrain")
	if _, err := t.goTool("build", "-trimpath", "-ldflags=-w", "-o", output, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// licences returns those of the modules in the program, which ask to go along with it.
func (t target) licences() ([]file, error) {
	listed, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listed))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path.Join("licences", module, entry.Name()), text, plain})
		}
	}
	return files, nil
}
