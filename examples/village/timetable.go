package main

import (
	"fmt"

	"metalrain/ecs"
)

const (
	minutesPerTick = 5
	minutesPerDay  = 24 * 60
	ticksPerDay    = minutesPerDay / minutesPerTick
)

// Phase is a part of the day.
type Phase uint8

// The parts of the day.
const (
	Night Phase = iota
	Morning
	Shift
	Evening
)

// Clock is a resource. Only the timetable writes it.
type Clock struct {
	Minute int // since midnight
	Phase  Phase
}

func (c Clock) String() string { return fmt.Sprintf("%02d:%02d", c.Minute/60, c.Minute%60) }

// timetable is written by hand, so the editor shows it as a read-only node.
func timetable(s *ecs.System) ecs.Run {
	clock := ecs.WriteResource[Clock](s)

	return s.Once(func(ecs.Chunk) {
		clock.Minute = (clock.Minute + minutesPerTick) % minutesPerDay
		switch hour := clock.Minute / 60; {
		case hour < 6 || hour >= 22:
			clock.Phase = Night
		case hour < 7:
			clock.Phase = Morning
		case hour < 17:
			clock.Phase = Shift
		default:
			clock.Phase = Evening
		}
	})
}
