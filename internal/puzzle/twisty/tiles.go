package twisty

import (
	"image"
	"math"
	"slices"

	"cubist/internal/drawing"
)

// tile is a square that shows a place's colour, in the picture for few blocks.
type tile struct {
	at    image.Point
	place int
}

// tiledFace is a face's tiles, and where its middle lies in the full picture.
type tiledFace struct {
	tiles  []tile
	middle drawing.Point
	cell   drawing.Point // what a tile covers there
}

// layTiles lays the faces out as in the full picture, as close as leaves a gap between them.
func (p *Puzzle) layTiles() (all []tile) {
	left := 0
	for _, view := range p.shape.Views {
		var faces []tiledFace
		for _, face := range p.shape.facesOf(view) {
			faces = append(faces, p.tileFace(face))
		}
		var tiles []tile
		for spread := 1.0; tiles == nil; spread += 0.05 {
			tiles = spreadOut(faces, spread)
		}
		var bounds image.Rectangle
		for _, t := range tiles {
			bounds = bounds.Union(image.Rectangle{t.at, t.at.Add(image.Pt(1, 1))})
		}
		for _, t := range tiles {
			all = append(all, tile{t.at.Sub(bounds.Min).Add(image.Pt(left, 0)), t.place})
		}
		left += bounds.Dx() + 1
	}
	return all
}

// tileFace looks at a face through a grid, whose longer side lies along its own.
func (p *Puzzle) tileFace(face int) (tiled tiledFace) {
	var corners []drawing.Point
	for _, s := range p.stickers {
		if s.face == face {
			corners = append(corners, s.outline...)
		}
	}
	bounds, grid := drawing.BoundsOf(corners), p.shape.Grid
	if bounds.Size().Y > bounds.Size().X+tolerance {
		grid = image.Pt(grid.Y, grid.X)
	}
	cell := drawing.Pt(bounds.Size().X/float64(grid.X), bounds.Size().Y/float64(grid.Y))
	for i := range grid.X * grid.Y {
		at := image.Pt(i%grid.X, i/grid.X)
		seen := bounds.Min.Add(drawing.Pt((float64(at.X)+0.5)*cell.X, (float64(at.Y)+0.5)*cell.Y))
		if place := slices.IndexFunc(p.stickers, func(s sticker) bool { return s.face == face && drawing.Contains(s.outline, seen) }); place >= 0 {
			tiled.tiles = append(tiled.tiles, tile{at.Sub(grid.Div(2)), place})
		}
	}
	tiled.middle, tiled.cell = bounds.Middle(), cell
	return tiled
}

// spreadOut returns nil if two faces would touch.
func spreadOut(faces []tiledFace, spread float64) (tiles []tile) {
	var middles []drawing.Point
	for _, face := range faces {
		middles = append(middles, face.middle)
	}
	origin := drawing.Middle(middles)
	taken := map[image.Point]bool{}
	for _, face := range faces {
		from := len(tiles)
		middle := face.middle.Sub(origin).Mul(spread)
		for _, t := range face.tiles {
			at := t.at.Add(image.Pt(int(math.Round(middle.X/face.cell.X)), int(math.Round(middle.Y/face.cell.Y))))
			if taken[at] {
				return nil
			}
			tiles = append(tiles, tile{at, t.place})
		}
		for _, t := range tiles[from:] {
			for around := range 9 {
				taken[t.at.Add(image.Pt(around%3-1, around/3-1))] = true
			}
		}
	}
	return tiles
}
