package cubes_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/records/store"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
)

func open(t *testing.T, home, tab string) *modeltest.Program {
	t.Helper()
	return modeltest.Start(t, modeltest.Setup{Home: home, Options: model.Options{Tab: tab}})
}

// homeWith returns a folder whose store has some documents, and says that it is in a format.
func homeWith(t *testing.T, format int, documents map[string]string) string {
	t.Helper()
	home := t.TempDir()
	records := store.Open(home)
	for key, data := range documents {
		if err := records.Put(key, []byte(data)); err != nil {
			t.Fatal(err)
		}
	}
	_ = records.Close()
	db, err := sql.Open("sqlite", filepath.Join(home, store.FileName))
	if err == nil {
		_, err = db.Exec(fmt.Sprint("PRAGMA user_version = ", format))
		_ = db.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return home
}

func TestPaintingsOfFormat2OpenWhole(t *testing.T) {
	home := homeWith(t, 2, map[string]string{"learn-cubes": "[", "paint/paintings": `{
		"1-b3":{"stickers":"..................UDF.................................","cursor":3,"changed":"2026-01-02T14:53:51.194875029+02:00"},
		"2-0f":{"stickers":"UUUUUULLDFBBFRRFRRFFRFFRDDRRRUDDBDDBFFDLLDLLBLLLUBBUBB","cursor":0,"solution":"F' U' R'","made":1,"walking":true,"current":true,"changed":"2026-01-03T09:30:00Z"},
		"2-6c":{"stickers":"........RR..............","cursor":2,"changed":"2026-01-03T09:30:00Z"}}`})
	p := open(t, home, screen.PaintTab)
	p.Want("Next U'")
	p.Press("ctrl+g")
	p.Want("2 of 24 stickers", "3 Jan 2026 09:30", "3 of 54 stickers", "2 Jan 2026 12:53")
	if data, _ := p.Store.Get("learn-cubes"); string(data) != "[" {
		t.Errorf("a damaged document became %q", data)
	}
}

func TestLessonCubesOfFormat2OpenWhole(t *testing.T) {
	origin := cube.New(3).Apply(notation.MustParse(3, "z2 R U F2 L D' B")...).Facelets()
	sitting := func(kind, moves string) string {
		return fmt.Sprintf(`{"id":2230560256033787745,"lesson":"daisy","part":{"kind":%q,"index":0},"base":0,"level":3,"attempt":{"origin":%q,`+
			`"moves":%q,"made":1,"scramble":0,"try":{"source":"stickers","start":%[2]q,"scramble":"","from":0}}}`, kind, origin, moves)
	}
	home := homeWith(t, 2, map[string]string{
		"learn-cubes": `{"real":[` + sitting("own cube", "D") + `],"daisy":[` + sitting("exercise", "U") + "," + sitting("exercise", "U2") + "]}",
	})
	p := open(t, home, screen.LearnTab)
	p.Press("ctrl+k")
	p.Want("I did that")
	p.Press("esc enter enter")
	p.Want("This is the cube that you left")
	p.Close()
	p = open(t, home, screen.PlayTab)
	kept, err := p.Store.List("learn/cubes", -1)
	if err != nil || len(kept) != 3 || !strings.Contains(string(kept[0].Data), `"moves":"U2"`) {
		t.Errorf("the latest cube was not the one taken up, or one is lost: %+v, %v", kept, err)
	}
}

func TestACubeThatCannotBeReadIsLeftAlone(t *testing.T) {
	for _, tab := range []string{screen.PlayTab, screen.PaintTab, screen.LearnTab} {
		key := tab + "/cubes/000000000000005/work"
		p := open(t, homeWith(t, 3, map[string]string{key: "{"}), tab)
		p.Want("cannot be read")
		p.Press("r enter enter r")
		p.Close()
		p = open(t, p.Home, tab)
		p.WantNot("cannot be read")
		if data, _ := p.Store.Get(key); string(data) != "{" {
			t.Errorf("on %s it became %q", tab, data)
		}
	}
}
