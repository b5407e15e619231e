package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// unpacked is the folder in a target's zip, with a stand-in for the program.
func unpacked(t *testing.T, text, wantFolder string) fs.FS {
	t.Helper()
	system, err := parseTarget(text)
	if err != nil {
		t.Fatal(err)
	}
	files, err := manual(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	if err := pack(&packed, system.name("1.2.3"), append(files, system.programs([]byte("program"))...)); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	folder, err := fs.Sub(archive, wantFolder)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestWindowsGetsAScriptThatKeepsItsWindowOpen(t *testing.T) {
	folder := unpacked(t, "windows/amd64", "metalrain-1.2.3-windows-amd64")
	for _, name := range []string{"metalrain.exe", "config.json", "README.md", "docs/logs.md"} {
		if _, err := fs.Stat(folder, name); err != nil {
			t.Error(err)
		}
	}
	text, err := fs.ReadFile(folder, "bench.cmd")
	script := string(text)
	if err != nil || !strings.Contains(script, "metalrain.exe bench") || !strings.HasSuffix(script, "\r\npause\r\n") {
		t.Errorf("bench.cmd is %q (%v)", script, err)
	}
}

func TestTheProgramUnpacksAsExecutable(t *testing.T) {
	info, err := fs.Stat(unpacked(t, "darwin/arm64", "metalrain-1.2.3-macos-arm64"), "metalrain")
	if err != nil || info.Mode() != 0o755 {
		t.Errorf("got %v (%v)", info, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{"windows": "GOOS/GOARCH", "linux/amd64": "top of the checkout"} {
		if _, err := release(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a word on %s", text, err, want)
		}
	}
}
