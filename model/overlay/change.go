package overlay

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/config"
	"cubist/model/widget"
)

// edit puts changed settings in force and in the file. The file is read afresh,
// since the player may have edited it meanwhile.
func (s *Settings) edit(change func(f *config.File) (*config.File, error)) error {
	settings, err := config.Load(filepath.Dir(s.app.Settings.Name))
	if err != nil {
		return err
	}
	inForce := s.app.Settings
	if err := s.adopt(change(settings)); err != nil {
		return err
	}
	s.app.Say("") // an earlier choice may have been refused
	if err := s.app.Settings.Save(); err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err // the path would push the cause off the line
		}
		s.app.Fail(fmt.Errorf("changed for this run only; the file cannot be written: %w", err))
		return s.adopt(change(inForce)) // with the earlier changes that the file lacks
	}
	return nil
}

// adopt puts the result of a change in force, or says why it cannot.
func (s *Settings) adopt(changed *config.File, err error) error {
	if err == nil {
		err = s.app.Adopt(changed)
	}
	if mistake, ok := errors.AsType[*config.Error](err); ok {
		err = mistake.Reason // its line is not in the file yet
	}
	if err != nil {
		return fmt.Errorf("not changed: %w", err)
	}
	return nil
}

func (s *Settings) set(value string) error {
	return s.edit(func(f *config.File) (*config.File, error) { return s.option().set(f, value) })
}

// change gives the option under the cursor a value, or says why it cannot.
func (s *Settings) change(value string) (ok bool) {
	err := s.set(value)
	if err != nil {
		s.app.Fail(err)
	}
	return err == nil
}

// step takes the next choice that the other settings allow.
func (s *Settings) step(by int) {
	o := s.option()
	at := slices.Index(o.choices, o.value(s.app.Settings))
	for range len(o.choices) - 1 {
		at = (max(at+by, -1) + len(o.choices)) % len(o.choices)
		if s.change(o.choices[at]) {
			return
		}
	}
}

func (s *Settings) useDefault() {
	o := s.option()
	if o.action != nil {
		s.change(o.action.DefaultKeys())
	} else if defaults, err := config.Default(); err != nil {
		s.app.Fail(err)
	} else {
		s.change(o.value(defaults))
	}
}

func (s *Settings) askShade(start string) {
	o := s.option()
	s.prompt.Ask(s.app, widget.Question{
		Title: o.label, Text: start, Hint: "A shade such as #C41E3A, or a name such as pink, cyan or black.",
		Suggest: func(string) []string { return o.choices },
		Accept:  func(text string) (tea.Cmd, error) { return nil, s.set(text) },
	})
}
