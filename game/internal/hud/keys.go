package hud

import (
	"metalrain/game/internal/flat"
	"metalrain/game/internal/sprite"
)

const keysHeight = 58

// keys lists the keys along the bottom, in two rows if one won't hold them.
func (h *HUD) keys() {
	if h.hidden {
		h.hints([]Hint{{"Tab", "overlay"}}, h.field.Right()-56, h.field.Bottom()-14)
		return
	}
	x, y := h.field.Centre().X, h.field.Bottom()-keysHeight/2
	rows := [][]Hint{h.Hints}
	if h.hintsWidth(h.Hints) > h.field.W-4*margin {
		rows = [][]Hint{h.Hints[:len(h.Hints)/2], h.Hints[len(h.Hints)/2:]}
	}
	const rowHeight = 23
	var width float64
	for _, row := range rows {
		width = max(width, h.hintsWidth(row))
	}
	h.round(flat.Around(flat.V(x, y), width+2*margin, rowHeight*float64(len(rows))+6), 6, sprite.RGB(glass).Fade(0.85))
	for i, row := range rows {
		h.hints(row, x, y+rowHeight*(float64(i)-float64(len(rows)-1)/2))
	}
}

const hintKeyHeight, hintGap = 18, 14

func hintStyle() style { return set(medium, 12, plain) }

func (h *HUD) hintsWidth(hints []Hint) float64 {
	width := -float64(hintGap)
	for _, hint := range hints {
		width += h.keyWidth(hint.Key, hintKeyHeight) + 5 + h.width(hint.Does, hintStyle()) + hintGap
	}
	return width
}

// hints draws a row of keys centred on x.
func (h *HUD) hints(hints []Hint, x, y float64) {
	x -= h.hintsWidth(hints) / 2
	for _, hint := range hints {
		x = h.key(hint.Key, x, y, hintKeyHeight, sprite.RGB(plain)) + 5
		h.write(hint.Does, x, y, hintStyle())
		x += h.width(hint.Does, hintStyle()) + hintGap
	}
}
