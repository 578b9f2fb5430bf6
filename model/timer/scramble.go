package timer

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

// scramblePane draws the scramble as large as it can be, on a screen of that size.
func (s *Screen) scramblePane(width, height int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	most := max(height*9/20, 9) - view.BorderSize
	if s.zoom == largeScramble {
		most = height - leastClock - leastList - view.BorderSize
	}
	var text view.Block
	switch shown := s.deal.shown; {
	case shown != "" && s.scoring() == timing.ByPoints:
		text = s.cubeScrambles(inner, most-2)
	case shown != "":
		text = s.scrambleText(plain.Lines(shown[:min(len(shown), 2*width*most)]), inner, most, height)
	case s.deal.awaited:
		text = view.Text(inner, widget.Spinner(s.app)+t.Dim(" Scrambling…"))
	case s.event == "" || s.event.HasScrambles():
		text = view.Text(inner, t.Dim("Scrambling…"))
	default:
		text = view.Wrap(inner, t.Dim("cubist makes no scrambles for this event. You can paste some here."))
	}
	note := s.scrambleNote()
	if text.Height() > most {
		note = "there is more: " + s.app.Key(zoomKey) + " enlarges it"
	}
	return t.TextPane("Scramble", note, text, width, min(text.Height(), most)+view.BorderSize)
}

func (s *Screen) scrambleText(scramble string, width, most, height int) view.Block {
	const roomy = 27
	t := s.app.Theme
	if s.zoom == largeScramble || height >= roomy {
		small := centred(view.Wrap(width, t.Dim(scramble)), width)
		if large, fits := view.LargeWords(strings.Fields(scramble), t.Bold, width, most-small.Height()); fits {
			return view.Stack(large, small)
		}
	}
	if s.zoom == largeScramble {
		if large, fits := view.LargeWords(strings.Fields(scramble), t.Bold, width, most); fits {
			return large
		}
	}
	lines := s.event.Lines(scramble)
	if len(lines) > 1 {
		return view.Tight(mapped(lines, t.Bold)...).Centre(width, len(lines))
	}
	// Wider gaps make the moves easier to follow, unless they cost many lines.
	for _, gap := range []string{"   ", "  "} {
		if lines := balanced(strings.Fields(scramble), gap, width); len(lines) == 1 || len(lines) <= height/8 && gap == "  " {
			return centred(view.Text(width, mapped(lines, t.Bold)...), width)
		}
	}
	return view.Text(width, mapped(balanced(strings.Fields(scramble), " ", width), t.Bold)...)
}

// balanced breaks words into as few lines as fit the width, of about one length.
func balanced(words []string, gap string, width int) []string {
	wrap := func(width int) (lines []string) {
		for _, word := range words {
			if last := len(lines) - 1; last >= 0 && len(lines[last])+len(gap)+len(word) <= width {
				lines[last] += gap + word
			} else {
				lines = append(lines, word)
			}
		}
		return lines
	}
	fewest := len(wrap(width))
	for narrow := len(strings.Join(words, gap)) / max(fewest, 1); narrow < width; narrow += 2 {
		if lines := wrap(narrow); len(lines) == fewest {
			return lines
		}
	}
	return wrap(width)
}

func mapped(lines []string, pen view.Pen) []string {
	styled := make([]string, len(lines))
	for i, line := range lines {
		styled[i] = pen(line)
	}
	return styled
}

func centred(b view.Block, width int) (all view.Block) {
	for _, line := range b.Lines {
		all = view.Stack(all, view.Tight(strings.TrimRight(line, " ")).Centre(width, 1))
	}
	return all
}

// cubeScrambles lists a multi-blind attempt's cubes, a page at a time, with the pictured one in bold.
func (s *Screen) cubeScrambles(width, rows int) view.Block {
	t, cubes := s.app.Theme, timing.SplitCubes(s.deal.shown)
	const longest = len("199) ") + 68
	perPage := max(1, rows/((longest+width-1)/width))
	var lines []string
	for i := s.deal.cube / perPage * perPage; i < len(cubes) && len(lines) < perPage; i++ {
		pen := t.Dim
		if i == s.deal.cube {
			pen = t.Bold
		}
		lines = append(lines, pen(fmt.Sprintf("%d) %s", i+1, solves.Excerpt(cubes[i], longest/4))))
	}
	return view.Wrap(width, lines...)
}

func (s *Screen) scrambleNote() string {
	var notes []string
	if s.scoring() == timing.ByPoints {
		notes = append(notes, fmt.Sprintf("cube %d of %d", s.deal.cube+1, s.cubes()))
	}
	if queued := len(s.deal.queue); queued > 0 && (s.round == nil || s.round.seed == "") {
		notes = append(notes, fmt.Sprintf("%d more to come", queued))
	}
	if phases := s.eventOptions().Phases; phases > 1 {
		notes = append(notes, timing.Count(phases, "phase"))
	}
	if names := s.app.Theme.ColourNames(); s.event.CubeSize() != 0 {
		notes = append(notes, fmt.Sprintf("%s up, %s in front", names[cube.U], names[cube.F]))
	}
	return strings.Join(notes, " · ")
}

// pictureWidth leaves the clock most of the window, unless the puzzle needs more.
func (s *Screen) pictureWidth(width int) int {
	if size := s.event.CubeSize(); size == 2 || size == 3 {
		return max(29, min(width*3/10, 56))
	}
	return max(29, min(max(width*2/5, 37), 80, width-30))
}

func (s *Screen) pictureHeight(width int) int {
	if s.event.CubeSize() == 0 && s.app.Theme.PictureStyle().Pixels() {
		return width * 3 / 10
	}
	return max(9, (width-view.BorderSize)*3/8) + view.BorderSize
}

func (s *Screen) picture(width, height int) view.Block {
	t, scramble := s.app.Theme, s.deal.shown
	if cubes := timing.SplitCubes(scramble); s.scoring() == timing.ByPoints && s.deal.cube < len(cubes) {
		scramble = cubes[s.deal.cube]
	}
	title := solves.Excerpt(s.event.Name(), width)
	note := ""
	if s.zoom == noZoom && (s.event.CubeSize() == 0 || s.event.CubeSize() > 3) {
		note = s.app.Key(zoomKey) + " enlarges"
	}
	if scrambled, ok := solves.ScrambledCube(s.event.CubeSize(), scramble); ok {
		return s.pane.View(title, note, cubeview.Scene{Cube: scrambled}, width, height)
	}
	inner, rows := width-view.BorderSize, height-view.BorderSize
	body, ok := solves.Picture(t, s.event, scramble, inner, rows)
	if !ok {
		body = view.Tight(t.Dim("No picture"))
	}
	return t.Pane(title, note, body.Centre(inner, rows), width, height)
}
