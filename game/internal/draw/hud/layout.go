package hud

import (
	"metalrain/game/internal/draw/overlay"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
)

// The sizes of the panels, in points.
const (
	margin          = 12
	legendTop       = 82 // the title is above it
	promptHeight    = 54
	barHeight       = 60
	replayBarHeight = 34

	scoreWidth, scoreHeight = 620, 58
	scoreMiddle             = 170 // the width between its two sides
	groundStripHeight       = 30  // it hangs from the score

	// The keys have two rows, or one where a bar stands above them.
	twoRowsOfKeys, oneRowOfKeys = 58, 38
)

// How the panels follow the window's size.
const (
	// The layout needs this many points. In a smaller window everything shrinks.
	leastWidth, leastHeight = 1000, overlay.MinHeight + 2*margin
	// In a window taller than this everything grows.
	roomyHeight = 840
	// The panels that must be read shrink less than the others: a point stays this many of the desktop's pixels,
	// unless that would be more than mostEnlarged times the others' point.
	leastLegible, mostEnlarged = 0.88, 1.4
)

// contents is what a layout must find room for.
type contents struct {
	role           session.Role
	phase          session.Phase
	hasSidebar     bool
	kinds          int     // in the opening screen's legend
	hasPoints      bool    // whether the battle has capture points
	bare           bool    // whether the score and the keys are hidden with the sidebar. A match keeps them.
	timelineHeight float64 // in legible points; 0 while it is hidden
}

// layout says where the panels go. Rectangles are in points unless they say otherwise.
type layout struct {
	contents
	scale        float64 // pixels to a point
	legibleScale float64 // the same for the timeline, the inspector, messages and tips

	window  flat.Rect
	field   flat.Rect // the part of the window beside the sidebar
	sidebar flat.Rect
	reading readingRoom
	stage   flat.Rect // the pixels that are left for the battle
}

// readingRoom is the room for the panels that are drawn at the legible scale, in their points.
type readingRoom struct {
	field   flat.Rect
	ceiling float64 // where the score or the title ends
	floor   float64 // where the bars along the bottom begin
}

// between returns the field from the ceiling to the floor, inside its margins.
func (r readingRoom) between() flat.Rect {
	return flat.R(margin, r.ceiling, r.field.W-2*margin, r.floor-r.ceiling)
}

// newLayout divides a window of so many pixels, of which density make one of the desktop's.
func newLayout(window flat.Rect, density float64, shown contents) layout {
	l := layout{contents: shown}
	l.scale = min(max(density, window.H/roomyHeight), window.W/leastWidth, window.H/leastHeight)
	l.legibleScale = max(l.scale, min(leastLegible*density, mostEnlarged*l.scale))
	l.window = window.Times(1 / l.scale)
	l.field = l.window
	if shown.hasSidebar {
		l.field.W -= overlay.Width + margin
		l.sidebar = flat.R(l.field.W, margin, overlay.Width, l.field.H-2*margin)
	}
	top, bottom := shown.edges(l.field.W)
	l.reading = readingRoom{
		field:   l.field.Times(l.scale / l.legibleScale),
		ceiling: max(top, scoreHeight+2*margin) * l.scale / l.legibleScale,
		floor:   (l.field.H - bottom + margin/2) * l.scale / l.legibleScale,
	}
	bottom += shown.timelineHeight * l.legibleScale / l.scale
	l.stage = flat.R(2*margin, top, l.field.W-4*margin, l.field.H-top-bottom).Times(l.scale)
	return l
}

// edges returns how many points the panels take along the top and the bottom, not counting the timeline,
// in a field of some width.
func (c contents) edges(width float64) (top, bottom float64) {
	top = scoreHeight + 2*margin
	if c.hasPoints {
		top += groundStripHeight
	}
	if c.bare {
		top = 2 * margin
	}
	switch {
	case c.bare && c.timelineHeight > 0: // the timeline must stand above the hint for Tab
		bottom = 3 * margin
	case c.bare:
		bottom = 2 * margin
	case c.role == session.Commanding:
		bottom = oneRowOfKeys + barHeight + margin
	case c.role == session.Replaying:
		bottom = oneRowOfKeys + replayBarHeight + margin
	default:
		bottom = twoRowsOfKeys + margin
	}
	if c.role == session.Watching && c.phase == session.Deploying {
		rows, _ := legendGrid(c.kinds, width-2*margin)
		top = legendTop + legendRowHeight*float64(rows) + margin
		bottom += promptHeight + margin
	}
	return top, bottom
}

func (l *layout) scoreCard() flat.Rect {
	return flat.Around(flat.V(l.field.Centre().X, margin+scoreHeight/2), scoreWidth, scoreHeight)
}

func (l *layout) groundStrip() flat.Rect {
	score := l.scoreCard()
	return flat.R(score.X, score.Bottom()+2, score.W, groundStripHeight)
}

// debriefRoom leaves the score in sight, and a replay's bar within reach. A commander's bar is gone by then.
func (l *layout) debriefRoom() flat.Rect {
	top := l.scoreCard().Bottom() + margin/2
	if l.hasPoints {
		top += groundStripHeight
	}
	bottom := l.field.H - oneRowOfKeys - replayBarHeight - margin/2
	return flat.R(margin, top, l.field.W-2*margin, bottom-top)
}

// bar is the strip between the arena and the keys.
func (l *layout) bar() flat.Rect {
	return flat.R(margin, l.field.H-oneRowOfKeys-barHeight, l.field.W-2*margin, barHeight)
}

// promptRow is the strip for the opening screen's prompts.
func (l *layout) promptRow() flat.Rect {
	y := l.field.Bottom() - margin - promptHeight
	if !l.bare {
		y -= twoRowsOfKeys
	}
	return flat.R(margin, y, l.field.W-2*margin, promptHeight)
}
