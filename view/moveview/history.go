// Package moveview draws moves as text: the history, a solve's splits and a method's sheet.
package moveview

import (
	"slices"
	"sort"
	"strings"

	"cubist/cube/notation"
	"cubist/view"
)

// MoveZone is the zone of a move in the history. Its index is how many moves are
// made once that one is.
const MoveZone = "move"

// History is a script with a place in it. Its comments must be safe to show.
//
// It is laid out in paragraphs, which end at the scramble, at comments, and
// after every few hundred moves. Only those in sight are ever laid out, so a
// long history draws as quickly as a short one.
type History struct {
	notation.Script
	Made int         // moves up to the cursor, the scramble included
	Top  *HistoryRow // the first row in sight, or nil to follow the cursor

	// SecondHalf, if set, tells which moves make a half turn with the one before.
	SecondHalf func(move int) bool

	laidOut map[int][][]word // paragraphs by their start, for one frame
}

// HistoryRow is a row of the history: a paragraph's first move, and a row of it.
type HistoryRow struct{ paragraph, row int }

const (
	longestParagraph = 240
	mostComments     = 4 // shown at one place
)

// word is a move, with its index, or a word of a comment, with -1.
type word struct {
	text string
	move int
}

func (h *History) firstCommentAfter(moves int) int {
	return sort.Search(len(h.Comments), func(i int) bool { return h.Comments[i].After > moves })
}

// paragraphOf returns the start of the paragraph that holds a move.
func (h *History) paragraphOf(move int) int {
	start := 0
	if i := h.firstCommentAfter(move); i > 0 {
		start = h.Comments[i-1].After
	}
	if move >= h.Setup {
		start = max(start, h.Setup)
	}
	return move - (move-start)%longestParagraph
}

func (h *History) paragraphEnd(start int) int {
	end := min(start+longestParagraph, len(h.Moves))
	if i := h.firstCommentAfter(start); i < len(h.Comments) {
		end = min(end, h.Comments[i].After)
	}
	if start < h.Setup {
		end = min(end, h.Setup)
	}
	return end
}

// rows lays one paragraph out.
func (h *History) rows(start, width int) (rows [][]word) {
	if rows, ok := h.laidOut[start]; ok {
		return rows
	}
	end := h.paragraphEnd(start)
	words, used := make([]word, 0, end-start+8), width
	add := func(w word, cells int) {
		used += 1 + cells
		if used > width {
			rows, words, used = append(rows, nil), words[len(words):], cells
		}
		words = append(words, w)
		rows[len(rows)-1] = words
	}
	addComments := func(after int) {
		comments := h.Comments[h.firstCommentAfter(after-1):h.firstCommentAfter(after)]
		for _, c := range comments[:min(len(comments), mostComments)] {
			if cells := view.Width(c.Text) + len("// "); cells <= width {
				add(word{"// " + c.Text, -1}, cells)
			} else {
				for _, text := range strings.Fields("// " + c.Text) {
					add(word{text, -1}, view.Width(text))
				}
			}
			used = width
		}
	}
	if start == 0 {
		addComments(0)
	}
	if start == 0 && h.Setup > 0 {
		add(word{"Scramble", -1}, len("Scramble"))
	}
	for i := start; i < end; i++ {
		text := h.Written[i]
		if h.SecondHalf != nil && i+1 < end && i+1 != h.Made && h.SecondHalf(i+1) {
			text = h.Moves[i].Times(2).String()
			i++
		}
		add(word{text, i}, len(text))
	}
	if end > 0 {
		addComments(end)
	}
	if end == h.Setup && end > 0 && end < len(h.Moves) {
		rows = append(rows, nil)
	}
	if h.laidOut == nil {
		h.laidOut = map[int][][]word{}
	}
	h.laidOut[start] = rows
	return rows
}

// shift returns the row that lies some rows on, or as far on as there is one.
func (h *History) shift(at HistoryRow, by, width int) HistoryRow {
	for at.row += by; at.row < 0 && at.paragraph > 0; {
		at.paragraph = h.paragraphOf(at.paragraph - 1)
		at.row += len(h.rows(at.paragraph, width))
	}
	for {
		count, next := len(h.rows(at.paragraph, width)), h.paragraphEnd(at.paragraph)
		if at.row < count || next == len(h.Moves) {
			return HistoryRow{at.paragraph, max(0, min(at.row, count-1))}
		}
		at = HistoryRow{next, at.row - count}
	}
}

// Scrolled returns the top row after scrolling by some rows. It leaves no empty
// rows below the end while there are more above.
func (h *History) Scrolled(by, width, height int) HistoryRow {
	var top HistoryRow
	if h.Top != nil && h.Top.paragraph < len(h.Moves) { // the moves may have been replaced
		top = *h.Top
	} else {
		cursor := max(h.Made-1, 0)
		top.paragraph = h.paragraphOf(cursor)
		top.row = slices.IndexFunc(h.rows(top.paragraph, width), func(row []word) bool {
			return slices.ContainsFunc(row, func(w word) bool { return w.move == cursor })
		}) - height*2/3
	}
	bottom := h.shift(h.shift(top, by, width), height-1, width)
	return h.shift(bottom, 1-height, width)
}

// DrawHistory draws the moves, with the last one made under the cursor and those
// still to come dimmed.
func DrawHistory(t *view.Theme, h History, width, height int) view.Block {
	b := view.Block{Width: max(width, 0)}
	for at := h.Scrolled(0, width, height); b.Height() < height; {
		rows := h.rows(at.paragraph, width)
		for _, row := range rows[at.row:min(len(rows), at.row+height-b.Height())] {
			b.Zones = append(b.Zones, view.Zone{Name: MoveZone, Y: b.Height(), Width: width, Height: 1, At: func(x, _ int) int { return moveAt(row, x) }})
			b.Lines = append(b.Lines, view.Text(width, historyLine(t, &h, row)).Lines...)
		}
		at = HistoryRow{paragraph: h.paragraphEnd(at.paragraph)}
		if at.paragraph == len(h.Moves) {
			break
		}
	}
	return b.Fit(width, height)
}

func historyLine(t *view.Theme, h *History, row []word) string {
	words := make([]string, len(row))
	for i, w := range row {
		words[i] = w.text
		switch {
		case w.move < 0:
			words[i] = t.Comment(w.text)
		case w.move >= h.Made:
			words[i] = t.Dim(w.text)
		case w.move == h.Made-1 && w.move >= h.Setup:
			words[i] = t.Selected(w.text)
		}
	}
	return strings.Join(words, " ")
}

// moveAt returns the index of [MoveZone] for a cell of a row, or -1.
func moveAt(row []word, x int) int {
	for _, w := range row {
		x -= view.Width(w.text) + 1
		if x < 0 && w.move >= 0 {
			return w.move + 1
		} else if x < 0 {
			break
		}
	}
	return -1
}
