package view

import (
	"cubist/internal/drawing"
	"cubist/view/picture"
)

// StickerZone is the zone of a picture. Its index is one less than the ID of the
// polygon there, which on a cube is the sticker's index, or negative beside them.
const StickerZone = "sticker"

// Draw shows a drawing as large as fits: in pixels where the terminal has them,
// and in blocks elsewhere. The block is no larger than the picture.
func (t *Theme) Draw(d drawing.Drawing, width, height int) Block {
	return blockOf(t.style().Draw(d, width, height))
}

func (t *Theme) style() picture.Style { return picture.Style{Profile: t.profile, Letters: t.letters} }

func blockOf(p picture.Picture) Block {
	zone := Zone{Name: StickerZone, Width: p.Width, Height: len(p.Lines), Image: p.Image, At: func(x, y int) int { return p.At(x, y) - 1 }}
	return Block{Width: p.Width, Lines: p.Lines, Zones: []Zone{zone}}
}
