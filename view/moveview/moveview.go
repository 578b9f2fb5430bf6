// Package moveview draws moves as text: the history, a solve's splits and a method's sheet.
package moveview

import "cubist/view"

// The types, which package view still defines.
type (
	History    = view.History
	HistoryRow = view.HistoryRow
)

// MoveZone is the zone of a move in the history.
const MoveZone = view.MoveZone

// The views, as functions of a theme.
var (
	DrawHistory, Splits, Reconstruction = (*view.Theme).History, (*view.Theme).Splits, (*view.Theme).Reconstruction
	Sheet, SheetHTML                    = (*view.Theme).Sheet, view.SheetHTML
)
