package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"metalrain/game"
	"metalrain/internal/config"
)

type playCommand struct {
	Log     string     `placeholder:"DIR" default:"runs" help:"Where each battle gets its run folder (default: runs)."`
	NoLog   bool       `help:"Write no log."`
	Machine string     `placeholder:"NAME" help:"This machine's name in the log (default: the host name)."`
	Size    windowSize `placeholder:"WxH" help:"The window's size, as in 1280x720."`
}

func (*playCommand) Help() string {
	return `R and G deploy the armies, and Space starts the battle. The window shows the other keys.

Examples:

    metalrain play --preset heavy-17000 --machine laptop
    metalrain play --tanks 1000,700 --mode oop --size 1920x1080 --no-log`
}

func (p *playCommand) Run(ctx context.Context, con console, request config.Request) error {
	c, err := con.load(request)
	if err != nil {
		return err
	}
	options := game.Options{Config: c, Request: request, LogDir: p.Log, Machine: p.Machine, Size: image.Point(p.Size)}
	if p.NoLog {
		options.LogDir = ""
	}
	options.Opened = func() { fmt.Fprintln(con.out, describe(c)) }
	err = game.Play(ctx, options)
	if errors.Is(err, game.ErrNoDisplay) {
		return fmt.Errorf(`%w; "metalrain sim" plays without one`, err)
	}
	return err
}

// windowSize is the --size flag.
type windowSize image.Point

func (s *windowSize) UnmarshalText(text []byte) error {
	const leastWidth, leastHeight, most = 320, 200, 8192
	w, h, _ := strings.Cut(strings.ToLower(string(text)), "x")
	width, _ := strconv.Atoi(w) // what is no number gives 0, which is out of range
	height, _ := strconv.Atoi(h)
	if width < leastWidth || height < leastHeight || max(width, height) > most {
		return fmt.Errorf("must be WIDTHxHEIGHT, from %dx%d to %dx%d, not %q", leastWidth, leastHeight, most, most, text)
	}
	*s = windowSize{width, height}
	return nil
}
