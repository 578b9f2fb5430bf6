// Package cubeview draws a cube: flat or in 3D, with its marks and arrows.
package cubeview

import (
	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
)

// The types, which package view still defines.
type (
	Camera = view.Camera
	Mark   = view.Mark
	Marks  = view.Marks
	Scene  = view.Scene
	View   = view.Picture
)

// The marks and the views.
const (
	Unmarked, Dimmed, Piece, Place, DimmedPlace = view.Unmarked, view.Dimmed, view.Piece, view.Place, view.DimmedPlace
	Wrong, Cursor, Blank, BlankCursor           = view.Wrong, view.Cursor, view.Blank, view.BlankCursor
	NetView, SolidView, CompactView, SpeedView  = view.NetPicture, view.SolidPicture, view.CompactPicture, view.SpeedPicture
	PaneZone                                    = view.StageZone
)

// UsualCamera shows the up, front and right faces.
var UsualCamera = view.UsualCamera

// Pane is the pane that holds the cube.
type Pane struct {
	Title, Note string
	Scene       Scene
	View        View
	Camera      Camera
}

// Draw draws the pane.
func (p Pane) Draw(t *view.Theme, width, height int) view.Block {
	return t.Stage(view.Stage{Title: p.Title, Note: p.Note, Scene: p.Scene, Picture: p.View, Camera: p.Camera}, width, height)
}

// The views, as functions of a theme.
var (
	CameraOn, PaneWidth, SolidBesideNet = view.CameraOn, view.StageWidth, (*view.Theme).SolidBesideNet
	Net, Solid, Slot, LastLayer         = (*view.Theme).Net, (*view.Theme).Solid, (*view.Theme).Slot, (*view.Theme).LastLayer
	Face, Print                         = (*view.Theme).Face, (*view.Theme).Print
)

// SVG returns the net as an image.
func SVG(c cube.Cube, colours scheme.Scheme) string { return view.SVG(c, colours) }
