package learn

import (
	"errors"
	"io/fs"
	"os"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/widget"
	"cubist/view/moveview"
)

// sheetSaved is the result of writing the sheet to a file.
type sheetSaved struct {
	path string
	err  error
}

func (s *Screen) askExport() {
	text := moveview.SheetHTML(s.course().Sheet(s.tutor()), s.app.Theme.Scheme)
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
