package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"cubist/cube"
	"cubist/cube/cubie"
)

// netOrder is the order in which a net shows the faces, and many solvers list them.
var netOrder = [6]cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D}

func (d description) read() (Input, error) {
	letters := d.letters()
	input, err := described(letters), d.checkLetters()
	if err != nil {
		return input, err
	}
	switch rows := d.rows(); {
	case d.labels > 0:
		input.Cube, err = d.readNamedFaces()
	case d.isReid():
		input.Cube, err = d.readReid()
	case isNet(rows):
		input.Cube, err = readNet(rows)
	default:
		return readFacelets(letters)
	}
	return input, err
}

func described(letters string) Input {
	return Input{Described: true, ColourLetters: strings.ContainsAny(letters, "WGYOwgyo")}
}

// readFacelets takes the faces in Kociemba's order, unless only [netOrder] gives a possible cube.
func readFacelets(letters string) (input Input, err error) {
	input = described(letters)
	input.Cube, err = cube.ParseFacelets(letters)
	if err != nil || isPossible(input.Cube) {
		return input, err
	}
	if other := inNetOrder(input.Cube); isPossible(other) {
		input.Cube, input.Remarks = other, []string{"the faces were read in the order U L F R B D; in the order U R F D L B they make no possible cube"}
	}
	return input, nil
}

func (d description) checkLetters() error {
	count := 0
	for _, w := range d.words {
		for i := range len(w.letters) {
			count++
			if strings.IndexByte(faceLetters+colourLetters, w.letters[i]) < 0 {
				r, _ := utf8.DecodeRuneInString(d.slice(w.at+i, w.at+i+1))
				return d.errorAt(w.at+i, fmt.Sprintf("sticker %d is %s, which is none of %s or %s", count, describe(r), faceLetters, colourLetters))
			}
		}
	}
	return nil
}

func (d description) readNamedFaces() (cube.Cube, error) {
	var faces [6]string
	for _, w := range d.words {
		if w.face == 0 {
			return cube.Cube{}, d.errorIn(w.at, w.at+len(w.letters), "these stickers stand before the name of any face")
		}
		faces[w.face-1] += w.letters
	}
	_, size := miscount(d.letters())
	for face, letters := range faces {
		if len(letters) != size*size {
			return cube.Cube{}, fmt.Errorf("the %s face has %d stickers, and that of a %dx%[3]d has %d", cube.Face(face).Name(), len(letters), size, size*size)
		}
	}
	return cube.ParseFacelets(strings.Join(faces[:], ""))
}

// isNet recognises the cross-shaped net, whose middle rows are the long ones.
func isNet(rows []string) bool {
	size := len(rows) / 3
	return len(rows)%3 == 0 && cube.CheckSize(size) == nil && len(rows[size]) > 2*len(rows[0]) && len(rows[size]) > 2*len(rows[len(rows)-1])
}

func readNet(rows []string) (cube.Cube, error) {
	size := len(rows) / 3
	var faces [6]string
	for i, row := range rows {
		across := [][]cube.Face{netOrder[:1], netOrder[1:5], netOrder[5:]}[i/size]
		if len(row) != size*len(across) {
			return cube.Cube{}, fmt.Errorf("row %d of the net has %d stickers, and needs %d", i+1, len(row), size*len(across))
		}
		for column, face := range across {
			faces[face] += row[column*size:][:size]
		}
	}
	return cube.ParseFacelets(strings.Join(faces[:], ""))
}

// inNetOrder rereads a cube whose faces were listed in [netOrder].
func inNetOrder(listed cube.Cube) cube.Cube {
	c, area := listed, listed.Len()/len(cube.Faces)
	for i := range listed.Len() {
		c = c.With(int(netOrder[i/area])*area+i%area, listed.At(i))
	}
	return c
}

// isPossible judges a big cube by the 2x2 or 3x3 within it, which is enough to
// tell one order of the faces from another.
func isPossible(c cube.Cube) bool {
	if c.Size() > usualSize {
		c = coreOf(c)
	}
	_, _, err := cubie.Read(c)
	return err == nil
}

func coreOf(c cube.Cube) cube.Cube {
	size := c.Size()
	kept := slices.Compact([]int{0, size / 2 * (size % 2), size - 1})
	core := cube.New(len(kept))
	for i := range core.Len() {
		face, row, column := cube.Locate(len(kept), i)
		core = core.With(i, c.At(cube.Index(size, face, kept[row], kept[column])))
	}
	return core
}

// reidPlaces are the places of Reid's notation, which names the piece in each.
const reidPlaces = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR"

// isReid holds for a list with a few pieces missing or misspelt too.
func (d description) isReid() bool {
	var byLength [4]int
	for _, w := range d.words {
		if len(w.letters) < len(byLength) {
			byLength[len(w.letters)]++
		}
	}
	return byLength[2] >= 9 && byLength[3] >= 5 && len(d.words) <= 24
}

func (d description) readReid() (cube.Cube, error) {
	places := strings.Fields(reidPlaces)
	if len(d.words) != len(places) {
		return cube.Cube{}, fmt.Errorf("this lists %d pieces, and Reid's notation has 12 edges and then 8 corners", len(d.words))
	}
	if strings.ContainsAny(d.letters(), "WGYO") {
		return cube.Cube{}, errors.New("pieces in Reid's notation are named with the letters " + faceLetters)
	}
	sorted := func(name string) string { return string(slices.Sorted(slices.Values([]byte(name)))) }
	c, seen := cube.New(3), map[string]bool{}
	for i, w := range d.words {
		piece, place := sorted(w.letters), places[i]
		switch {
		case len(piece) != len(place) || !slices.ContainsFunc(places, func(name string) bool { return sorted(name) == piece }):
			return cube.Cube{}, d.errorIn(w.at, w.at+len(piece), fmt.Sprintf("%s is no piece that fits the place %s", w.letters, place))
		case seen[piece]:
			return cube.Cube{}, d.errorIn(w.at, w.at+len(piece), fmt.Sprintf("the piece %s is listed twice", w.letters))
		}
		seen[piece] = true
		for side := range place {
			c = c.With(stickerOf(place, side), cube.Face(faceNamed(w.letters[side:side+1])))
		}
	}
	return c, nil
}

// stickerOf returns the index of one side of a 3x3's place, such as UFR.
func stickerOf(place string, side int) int {
	var p cube.Point
	for i := range place {
		face, reach := cube.Face(faceNamed(place[i:i+1])), 2
		if i == side {
			reach = 3
		}
		p[face.Axis()] = reach * face.Normal()[face.Axis()]
	}
	return cube.IndexAt(3, p)
}
