package view

import (
	"image"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/view/picture"
)

// StickerZone is the zone of a picture. Its index is one less than the ID of the
// polygon there, which on a cube is the sticker's index, or negative beside them.
const StickerZone = "sticker"

// Draw shows a drawing as large as fits: in pixels where the terminal has them,
// and in blocks elsewhere. The block is no larger than the picture.
func (t *Theme) Draw(d drawing.Drawing, width, height int) Block {
	return blockOf(t.pictures.Draw(d, width, height))
}

// DrawBlocks shows a drawing that is laid out for its cells, with one unit to half a cell.
func (t *Theme) DrawBlocks(d drawing.Drawing, width, height int) Block {
	return blockOf(t.pictures.Blocks(d, width, height))
}

// ShowOn tells the theme the size of a cell, if pictures are to be in pixels, and
// whether the background is light.
func (t *Theme) ShowOn(cell image.Point, light bool) { t.pictures.Cell, t.pictures.Light = cell, light }

// PictureStyle returns how pictures are shown. A picture that is kept is stale once this changes.
func (t *Theme) PictureStyle() picture.Style { return t.pictures }

// OnColour returns the text on a sticker's colour, in black or white.
func (t *Theme) OnColour(colour cube.Face, text string) string {
	return t.pictures.On(t.Scheme[colour], text)
}

func blockOf(p picture.Picture) Block {
	zone := Zone{Name: StickerZone, Width: p.Width, Height: len(p.Lines), Image: p.Image, At: func(x, y int) int { return p.At(x, y) - 1 }}
	return Block{Width: p.Width, Lines: p.Lines, Zones: []Zone{zone}}
}
