package paint

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
)

// record is a painting as it is stored.
type record struct {
	Stickers string `json:"stickers"` // a facelet string, with a dot for each sticker to paint
	Cursor   int    `json:"cursor"`
	Solution string `json:"solution,omitempty"`
	Made     int    `json:"made,omitempty"`
	Walking  bool   `json:"walking,omitempty"`
}

// Clone returns a painting that later changes leave alone.
func (p *painting) Clone() *painting {
	c := *p
	c.painted = slices.Clone(p.painted)
	if p.walk != nil {
		c.walk = p.walk.Clone()
	}
	return &c
}

func (p *painting) MarshalJSON() ([]byte, error) {
	stickers := []byte(p.cube.Facelets())
	for i, painted := range p.painted {
		if !painted {
			stickers[i] = '.'
		}
	}
	r := record{Stickers: string(stickers), Cursor: p.at, Walking: p.walking}
	if p.walk != nil {
		r.Solution, r.Made = p.walk.Script().String(), p.walk.Made()
	}
	return json.Marshal(r)
}

func (p *painting) UnmarshalJSON(data []byte) error {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return err
	}
	size, ok := cube.SizeOf(len(r.Stickers))
	if !ok {
		return errors.New("its stickers are not those of a cube")
	}
	*p = *newPainting(size)
	for i := range p.painted {
		if colour := strings.IndexByte("URFDLB", r.Stickers[i]); colour >= 0 {
			p.cube, p.painted[i] = p.cube.With(i, cube.Face(colour)), true
		}
	}
	p.move(r.Cursor)
	p.check()
	if script, err := notation.Read(size, r.Solution); err == nil && p.solvable() && len(script.Moves) > 0 && p.cube.Apply(script.Moves...).Solved() {
		p.follow(script)
		p.walk.Seek(r.Made)
		p.walking = r.Walking
	}
	return nil
}
