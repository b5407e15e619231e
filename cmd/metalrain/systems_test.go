package main

import (
	"os"
	"strings"
	"testing"
)

func TestArchitectureShowsTheRealSchedule(t *testing.T) {
	const command = "systems --preset thesis-240 --format mermaid --ticks 0"
	code, chart, stderr := runHere(t.Context(), strings.Fields(command)...)
	page, err := os.ReadFile("../../docs/architecture.md")
	if code != exitOK || err != nil {
		t.Fatal(stderr, err)
	}
	if !strings.Contains(string(page), "```mermaid\n"+chart+"```") {
		t.Errorf("docs/architecture.md is out of date: paste in what `metalrain %s` prints", command)
	}
}
