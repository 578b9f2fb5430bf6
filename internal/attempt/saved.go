package attempt

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/plain"
)

// saved is the stored form of a history. Later versions must go on reading it.
type saved struct {
	Origin   string         `json:"origin"`            // facelets
	Moves    string         `json:"moves"`             // plain, one blank between each
	Written  string         `json:"written,omitempty"` // likewise, where that differs
	Scramble int            `json:"scramble"`          // how many of them
	Made     int            `json:"made"`
	Comments []savedComment `json:"comments,omitempty"`
}

type savedComment struct {
	After int    `json:"after"`
	Text  string `json:"text"`
}

// MarshalJSON returns the history in the form in which it is stored.
func (h *History) MarshalJSON() ([]byte, error) {
	s := saved{Origin: h.origin.Facelets(), Moves: h.script.Moves.String(), Scramble: h.script.Setup, Made: h.made}
	if written := strings.Join(h.script.Written, " "); written != s.Moves {
		s.Written = written
	}
	for _, c := range h.script.Comments {
		s.Comments = append(s.Comments, savedComment(c))
	}
	return json.Marshal(s)
}

// UnmarshalJSON is the inverse of [History.MarshalJSON].
func (h *History) UnmarshalJSON(data []byte) error {
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	origin, err := cube.ParseFacelets(s.Origin)
	if err != nil {
		return err
	}
	// A history may be longer than one text may, so each move is read by itself.
	script, known := notation.Script{Written: strings.Fields(plain.Line(s.Written))}, map[string]cube.Move{}
	for written := range strings.FieldsSeq(s.Moves) {
		m, ok := known[written]
		if !ok {
			moves, err := notation.Parse(origin.Size(), written)
			if err != nil || len(moves) != 1 {
				return fmt.Errorf("%.20q is not one move", written)
			}
			m, known[written] = moves[0], moves[0]
		}
		script.Moves = append(script.Moves, m)
	}
	places := []int{0}
	for _, c := range s.Comments {
		script.Comments, places = append(script.Comments, notation.Comment(c)), append(places, c.After)
	}
	if len(script.Written) > len(script.Moves) || !slices.IsSorted(append(places, len(script.Moves))) || !slices.IsSorted([]int{0, s.Scramble, s.Made, len(script.Moves)}) {
		return errors.New("its places lie outside its moves")
	}
	*h = History{origin: origin, now: origin}
	h.Queue(script)
	h.Seek(s.Made)
	h.script.Setup = s.Scramble
	return nil
}
