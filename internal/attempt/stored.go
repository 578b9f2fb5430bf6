package attempt

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// storedAttempt is an attempt's form in the store. Later versions must go on
// reading it. Format 1 has neither lines nor a try.
type storedAttempt struct {
	Origin string `json:"origin"` // facelets
	storedSide
	Scramble int        `json:"scramble"` // how many of the moves
	Try      *storedTry `json:"try,omitempty"`
}

type storedSide struct {
	storedScript
	Made  int          `json:"made"`
	Lines []storedLine `json:"lines,omitempty"`
}

type storedScript struct {
	Moves    string          `json:"moves"`             // plain, one blank between each
	Written  string          `json:"written,omitempty"` // likewise, where that differs
	Comments []storedComment `json:"comments,omitempty"`
}

type storedComment struct {
	After int    `json:"after"`
	Text  string `json:"text"`
}

type storedLine struct {
	From int `json:"from"`
	storedScript
}

type storedTry struct {
	Source   Source `json:"source"`
	Start    string `json:"start"` // facelets
	Scramble string `json:"scramble"`
	From     int    `json:"from"`
	Help     Help   `json:"help,omitempty"`
	Ending   Ending `json:"ending,omitempty"`
	Ready    bool   `json:"ready,omitempty"`
	Recorded bool   `json:"recorded,omitempty"`

	FirstInspected time.Time `json:"first_inspected,omitzero"`
	Reinspected    bool      `json:"reinspected,omitempty"`

	OtherSide *storedSide `json:"other_side,omitempty"` // once NISS is used
	OnInverse bool        `json:"on_inverse,omitempty"`

	// Of a clock that has stopped.
	Began     time.Time `json:"began,omitzero"`
	TimeMS    int64     `json:"time_ms,omitempty"`
	PenaltyMS int64     `json:"penalty_ms,omitempty"`
	Recording string    `json:"recording,omitempty"`
}

// MarshalJSON returns the attempt as it is stored. One that is running is stored as
// interrupted, which is what it is if this form is ever read.
func (a *Attempt) MarshalJSON() ([]byte, error) {
	h := &a.history
	s := storedAttempt{Origin: h.origin.Facelets(), storedSide: storeSide(side{h.script, h.made, h.left}), Scramble: h.script.Setup}
	s.Try = &storedTry{
		Source: a.source, Start: a.start.Facelets(), Scramble: a.scramble.String(), From: a.StartPlace(), Help: a.help, Ending: a.ending,
		Ready: a.Phase == Ready, Recorded: a.recorded, FirstInspected: a.firstInspected, Reinspected: a.reinspected,
	}
	if a.niss != nil {
		s.Try.OtherSide, s.Try.OnInverse = new(storeSide(a.niss.other)), a.niss.onInverse
	}
	switch a.Phase {
	case Running:
		s.Try.Ending = Interrupted
	case Stopped:
		s.Try.Began, s.Try.TimeMS, s.Try.PenaltyMS = a.began, a.took.Milliseconds(), time.Duration(a.Penalty).Milliseconds()
		s.Try.Recording = timing.Record(a.Moves).Text
	}
	return json.Marshal(s)
}

func storeSide(moves side) storedSide {
	s := storedSide{storedScript: storeScript(moves.script), Made: moves.made}
	for _, l := range moves.left {
		s.Lines = append(s.Lines, storedLine{l.from, storeScript(l.script)})
	}
	return s
}

func storeScript(script notation.Script) storedScript {
	s := storedScript{Moves: script.Moves.String()}
	if written := strings.Join(script.Written, " "); written != s.Moves {
		s.Written = written
	}
	for _, c := range script.Comments {
		s.Comments = append(s.Comments, storedComment(c))
	}
	return s
}

var errPlaces = errors.New("its places lie outside its moves")

// UnmarshalJSON is the inverse of [Attempt.MarshalJSON]. Call [Attempt.Resume] next.
func (a *Attempt) UnmarshalJSON(data []byte) error {
	var s storedAttempt
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	origin, err := cube.ParseFacelets(s.Origin)
	if err != nil {
		return err
	}
	moves, err := s.side(origin.Size(), s.Scramble)
	if err != nil {
		return err
	}
	moves.script.Setup = s.Scramble
	*a = *New(origin, moves.script)
	a.history.Seek(moves.made)
	a.history.left = moves.left
	if s.Try == nil {
		a.Phase, a.help = Ready, UnknownHelp
		return nil
	}
	return a.restore(*s.Try)
}

// side reads moves of which so many are the scramble.
func (s storedSide) side(size, scramble int) (side, error) {
	script, err := s.script(size)
	if err != nil {
		return side{}, err
	}
	if !slices.IsSorted([]int{0, scramble, s.Made, len(script.Moves)}) || len(s.Lines) > MaxLines {
		return side{}, errPlaces
	}
	read := side{script: script, made: s.Made}
	for _, l := range s.Lines {
		moves, err := l.script(size)
		if err != nil {
			return side{}, err
		}
		if l.From < scramble || l.From > len(script.Moves) {
			return side{}, errPlaces
		}
		read.left = append(read.left, line{l.From, NewHistory(cube.New(size), moves).between(0, len(moves.Moves))})
	}
	return read, nil
}

func (a *Attempt) restore(s storedTry) error {
	start, err := cube.ParseFacelets(s.Start)
	if err != nil {
		return err
	}
	scramble, err := storedScript{Moves: s.Scramble}.script(a.Cube().Size())
	if err != nil {
		return err
	}
	if start.Size() != a.Cube().Size() || s.From < max(len(scramble.Moves), a.history.script.Setup) {
		return errPlaces
	}
	a.try = try{
		source: s.Source, start: start, scramble: scramble.Moves, pasted: s.From - a.history.script.Setup, help: Help(plain.Line(string(s.Help))),
		ending: s.Ending, recorded: s.Recorded, firstInspected: s.FirstInspected, reinspected: s.Reinspected,
	}
	if s.Ready {
		a.Phase = Ready
	}
	if s.OtherSide != nil && start.Size() == 3 {
		a.niss = &niss{onInverse: s.OnInverse}
		a.niss.other, err = s.OtherSide.side(3, 0)
		if err != nil {
			return err
		}
	}
	if s.Recording != "" {
		a.Phase, a.began, a.shown = Stopped, s.Began, s.Began
		a.took, a.Penalty = time.Duration(s.TimeMS)*time.Millisecond, timing.Penalty(time.Duration(s.PenaltyMS)*time.Millisecond)
		a.Moves, err = timing.Recording{Text: s.Recording}.Moves(start.Size())
	}
	return err
}

// Resume takes up an attempt that was stored or put aside. One that had not begun is
// ready again, and one that had is over.
func (a *Attempt) Resume(under Conditions) {
	if a.Phase != Ready {
		a.End(Interrupted, under.Now)
		return
	}
	a.Clock = Clock{}
	a.Arm(under)
}

// script reads each move by itself, since a history may be longer than one text may.
func (s storedScript) script(size int) (notation.Script, error) {
	script, known := notation.Script{Written: strings.Fields(plain.Line(s.Written))}, map[string]cube.Move{}
	for written := range strings.FieldsSeq(s.Moves) {
		m, ok := known[written]
		if !ok {
			moves, err := notation.Parse(size, written)
			if err != nil || len(moves) != 1 {
				return script, fmt.Errorf("%.20q is not one move", written)
			}
			m, known[written] = moves[0], moves[0]
		}
		script.Moves = append(script.Moves, m)
	}
	places := []int{0}
	for _, c := range s.Comments {
		script.Comments, places = append(script.Comments, notation.Comment(c)), append(places, c.After)
	}
	if len(script.Written) > len(script.Moves) || !slices.IsSorted(append(places, len(script.Moves))) {
		return script, errPlaces
	}
	return script, nil
}
