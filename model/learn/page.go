package learn

import (
	"errors"
	"io/fs"
	"os"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/course"
	"cubist/internal/plain"
	"cubist/model/widget"
	"cubist/view"
)

// page is a lesson's text in sight.
type page struct {
	lesson course.Lesson
	pager  widget.Pager
	width  int // of its pane
}

func (s *Screen) read(lesson course.Lesson) {
	s.reading = &page{lesson: lesson}
	s.layOutPage()
	s.look()
}

// layOutPage gives the text only as much width as it needs, and the cube the rest.
func (s *Screen) layOutPage() {
	const widestText, smallestCube = 72, 24
	p, height := s.reading, s.app.Height-view.BorderSize
	if p == nil {
		return
	}
	widest := min(widestText, s.app.Width-smallestCube)
	if p.lesson.Sheet {
		widest = s.app.Width
	}
	p.width = min(textWidth(s.app.Width), widest)
	for p.width < widest && s.pageText(p.width-view.TextMargin).Height() > height {
		p.width = min(p.width+4, widest)
	}
	if s.app.Width-p.width < smallestCube {
		p.width = s.app.Width
	}
	p.pager.Set(s.pageText(p.width-view.TextMargin), height)
}

func (s *Screen) pageText(width int) view.Block {
	t, lesson := s.app.Theme, s.reading.lesson
	var blocks []view.Block
	add := func(block view.Block) {
		if len(blocks) > 0 {
			blocks = append(blocks, view.Gap(0, 1))
		}
		blocks = append(blocks, block)
	}
	if s.real != nil && s.sitting == nil && !lesson.Sheet {
		add(view.Wrap(width, t.Accent("Do not turn your own cube until the screen says \"Your cube\".")))
	}
	for _, text := range lesson.Text {
		add(view.Wrap(width, course.Words(s.tutor(), text)))
	}
	for _, sequence := range lesson.Sequences {
		add(sequenceLine(t, sequence, width))
	}
	if lesson.Sheet {
		add(view.Wrap(width, "Press "+s.app.Key(exportKey)+" to save this sheet with pictures, as a page that a browser can print."))
		add(t.Sheet(s.course().Sheet(s.tutor()), width))
	}
	return view.Stack(blocks...)
}

// sheetSaved is the result of writing the sheet to a file.
type sheetSaved struct {
	path string
	err  error
}

func (s *Screen) askExport() {
	text := view.SheetHTML(s.course().Sheet(s.tutor()), s.app.Theme.Scheme)
	s.prompt.Ask(s.app, widget.Question{
		Title: "Save the sheet as a new file", Text: "cubist-" + s.course().Title + "-sheet.html", Suggest: widget.CompletePath,
		Accept: func(typed string) (tea.Cmd, error) {
			path, err := widget.PathOf(typed)
			if err != nil {
				return nil, err
			}
			return s.app.Write(func() tea.Msg { return sheetSaved{path, writeNew(path, text)} }), nil
		},
	})
}

// writeNew replaces no file.
func writeNew(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return errors.New("that file is there already; choose another name")
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

func (s *Screen) takeSaved(msg sheetSaved) {
	if msg.err != nil {
		s.app.Fail(msg.err)
		return
	}
	s.app.Say(s.app.Theme.Good("Saved "+plain.Line(msg.path)+".") + " Open it in a browser to print it.")
}
