package learn

import (
	"cubist/cube/method/course"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/moveview"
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
		add(moveview.Sheet(t, s.course().Sheet(s.tutor()), width))
	}
	return view.Stack(blocks...)
}
