package sprite

import (
	"github.com/hajimehoshi/ebiten/v2"

	"metalrain/game/internal/view/flat"
)

// Tile adds a sprite that fills a rectangle, but only the part of it that lies within another.
func (b *Batch) Tile(s *Sprite, tile, within flat.Rect, tint Tint) {
	part := tile.Clip(within)
	if part.Empty() {
		return
	}
	source := s.level(tile.W / s.Bounds.W)
	corner := func(x, y float64) ebiten.Vertex {
		v := vertex(flat.V(x, y), source.Min.X, source.Min.Y, tint)
		// It keeps half a texel from the sprite's edge, or the clear gutter would show as a seam between tiles.
		v.SrcX += float32(0.5 + (x-tile.X)/tile.W*float64(source.Dx()-1))
		v.SrcY += float32(0.5 + (y-tile.Y)/tile.H*float64(source.Dy()-1))
		return v
	}
	b.corners(
		corner(part.X, part.Y), corner(part.Right(), part.Y),
		corner(part.X, part.Bottom()), corner(part.Right(), part.Bottom()),
	)
}
