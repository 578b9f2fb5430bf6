package attempt_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
)

func TestTheCubeIsItsHistoryAlsoAfterStoring(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		script, err := notation.Read(size, "r U2' // pair\n[R, U] [r] // go")
		if err != nil {
			t.Fatal(err)
		}
		h := attempt.NewHistory(cube.New(size), script)
		for range 300 {
			switch rng.IntN(3) {
			case 0:
				h.Turn(cube.Turn(size, cube.Faces[rng.IntN(2)], 1))
			case 1:
				h.Seek(h.Made() + rng.IntN(9) - 4)
			default:
				h.Queue(script)
			}
			var again attempt.History
			data, err := json.Marshal(h.Clone())
			if err == nil {
				err = json.Unmarshal(data, &again)
			}
			if want := h.Origin().Apply(h.Script().Moves[:h.Made()]...); h.Cube() != want || !reflect.DeepEqual(&again, h) {
				t.Fatalf("%s read back as %+v, %v", data, again.Script(), err)
			}
		}
	}
}

// The first text is the stored form as first released, and must always open.
func FuzzStoredHistory(f *testing.F) {
	const released = `{"origin":"UUUURRRRFFFFDDDDLLLLBBBB","moves":"F x U2 R","written":"F+ r U2' R","scramble":1,"made":3,"comments":[{"after":3,"text":"pair"}]}`
	var h attempt.History
	if err := json.Unmarshal([]byte(released), &h); err != nil || h.Script().String() != "F // scramble\nx U2 // pair\nR" || h.Made() != 3 {
		f.Fatalf("the released form opens as %v, %v", h.Script(), err)
	}
	f.Add(released)
	f.Fuzz(func(t *testing.T, text string) {
		var h attempt.History
		if h.UnmarshalJSON([]byte(text)) == nil && h.Cube() != h.Origin().Apply(h.Script().Moves[:h.Made()]...) {
			t.Error("the cube is not its history")
		}
	})
}
