// Village plays a day among dwarves. Its systems are designed in village.json: the *_gen.go files come from that
// graph, and the *_loop.go files were filled in by hand.
//
//	go run ./examples/village
//	go run ./cmd/metalrain design examples/village/village.json --out examples/village
package main

//go:generate go run metalrain/cmd/metalrain generate village.json --out .

import (
	"encoding/json"
	"flag"
	"log"
	"os"
)

func main() {
	workers := flag.Int("workers", 0, "how many workers run the systems; 0 is every CPU")
	describe := flag.Bool("describe", false, "print the schedule as JSON, for the editor to import")
	flag.Parse()
	if err := run(*workers, *describe); err != nil {
		log.Fatal(err)
	}
}

func run(workers int, describe bool) error {
	dwarves := len(names)
	if describe {
		dwarves = 10_000 // enough for the measured times to mean something
	}
	v, err := newVillage(dwarves, workers)
	if err != nil {
		return err
	}
	defer v.scheduler.Close()
	if !describe {
		v.tellDay(os.Stdout)
		return nil
	}
	for range ticksPerDay {
		v.scheduler.Run()
	}
	description, err := v.scheduler.Describe()
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(description)
}
