package store

import (
	"bufio"
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

const saverVariable = "CUBIST_TEST_SAVER"

// TestMain lets the test program be a copy of cubist that saves until it is killed.
func TestMain(m *testing.M) {
	dir := os.Getenv(saverVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	for s := Open(dir); ; {
		fmt.Println(must(saveTo(s, 3, Keyboard, solveAt(0, 9000+rand.Int64N(9000)))).Solve.ID)
	}
}

// saveUntilKilled returns the IDs of the solves that a copy had confirmed when it was killed.
func saveUntilKilled(dir string, delay time.Duration) (confirmed []int64) {
	saver := exec.Command(os.Args[0])
	saver.Env, saver.Stderr = append(os.Environ(), saverVariable+"="+dir), os.Stderr
	lines := bufio.NewScanner(must(saver.StdoutPipe()))
	must(0, saver.Start())
	for lines.Scan() {
		confirmed = append(confirmed, must(strconv.ParseInt(lines.Text(), 10, 64)))
		if len(confirmed) == 1 {
			time.AfterFunc(delay, func() { _ = saver.Process.Kill() })
		}
	}
	_ = saver.Wait()
	return confirmed
}

func TestNoConfirmedSolveIsLostToAKill(t *testing.T) {
	kills := 60
	if testing.Short() {
		kills = 6
	}
	dir := t.TempDir()
	var confirmed [2][]int64
	var copies sync.WaitGroup
	for i := range confirmed { // two copies run at once
		copies.Go(func() {
			for kill := range kills / 2 {
				ids := saveUntilKilled(dir, time.Duration(kill)*100*time.Microsecond)
				if len(ids) == 0 {
					t.Error("a copy could not save")
				}
				confirmed[i] = append(confirmed[i], ids...)
			}
		})
	}
	copies.Wait()
	s := openIn(t, dir)
	contents(t, s)
	check(t, s.write(checkIntact))
	stored := map[int64]bool{}
	for _, solve := range must(s.Solves(1)) {
		stored[solve.ID] = true
	}
	for _, id := range append(confirmed[0], confirmed[1]...) {
		if !stored[id] {
			t.Fatalf("solve %d was confirmed, and is gone or was confirmed twice", id)
		}
		delete(stored, id)
	}
}

func TestCopiesMakeTheFileTogether(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for i := range 6 {
		copies.Go(func() {
			if _, err := saveTo(openIn(t, dir), 3, Keyboard, solveAt(i, 1000)); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if got := contents(t, openIn(t, dir)); got != "3x3 keyboard[1.00 1.00 1.00 1.00 1.00 1.00]" {
		t.Errorf("got %s", got)
	}
}

func TestFullDiskLosesNothingOnceThereIsRoom(t *testing.T) {
	s := openIn(t, t.TempDir())
	must(saveTo(s, 3, Keyboard, solveAt(0, 1000)))
	s.db.SetMaxOpenConns(1) // the limit holds for one connection
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	long := solveAt(1, 2000)
	long.Comment = strings.Repeat("x", 50_000)
	if _, err := saveTo(s, 3, Keyboard, long); !errors.Is(err, ErrFull) {
		t.Errorf("saving gives %v", err)
	}
	if _, err := s.ImportFrom("file", manySolves(1000)); !errors.Is(err, ErrFull) || contents(t, s) != "3x3 keyboard[1.00 2.00]" {
		t.Errorf("importing gives %v, and leaves %s", err, contents(t, s))
	}
	must(s.db.Exec("PRAGMA max_page_count = 100000"))
	must(saveTo(s, 3, Keyboard, solveAt(2, 3000)))
	if got := contents(t, s); got != "3x3 keyboard[1.00 2.00 3.00]" {
		t.Errorf("got %s", got)
	}
}

func TestCloseSavesWhatCouldNotBeSaved(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	check(t, os.WriteFile(obstacle, nil, 0o600))
	s := openIn(t, filepath.Join(obstacle, "cubist"))
	if _, err := saveTo(s, 3, Keyboard, solveAt(0, 1000)); !errors.Is(err, ErrReadOnly) {
		t.Errorf("saving gives %v", err)
	}
	check(t, os.Remove(obstacle))
	check(t, s.Close())
	if got := contents(t, s); got != "3x3 keyboard[1.00]" {
		t.Errorf("got %s", got)
	}
}

func TestCloseListsWhatIsLost(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	check(t, os.WriteFile(obstacle, nil, 0o600))
	s := Open(filepath.Join(obstacle, "cubist"))
	_, _ = saveTo(s, 3, Keyboard, solveAt(0, 1000))
	_, _ = saveTo(s, 4, Physical, solveAt(1, 62_500))
	want := "2 solves could not be saved:\n  3x3 keyboard  1.00  R U\n  4x4  1:02.50  R U"
	if err := s.Close(); !errors.Is(err, ErrReadOnly) || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("closing gives %v", err)
	}
}

// firstFormat returns a folder with a copy of a file that the first release wrote.
func firstFormat(t *testing.T) (dir, path string) {
	dir = t.TempDir()
	path = filepath.Join(dir, FileName)
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/format-1.db")), 0o600))
	return dir, path
}

func TestReadOnlyFolderCanBeRead(t *testing.T) {
	dir, _ := firstFormat(t)
	check(t, os.Chmod(dir, 0o500))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	if os.WriteFile(filepath.Join(dir, "probe"), nil, 0o600) == nil {
		t.Skip("this user can write to any folder")
	}
	s := openIn(t, dir)
	if err := s.Put("key", nil); !errors.Is(err, ErrReadOnly) || len(must(s.Solves(1))) != 3 {
		t.Errorf("writing gives %v", err)
	}
}

func TestUnreadableSummaryIsMadeAgain(t *testing.T) {
	dir, path := firstFormat(t)
	s := openIn(t, dir)
	must(s.Sessions())
	tamper(t, path, "UPDATE statistics SET data = x'00'")
	if best := must(s.Sessions())[0].Summary.Best(); best != 13340 {
		t.Errorf("the best is %v", best)
	}
}

func tamper(t *testing.T, path, statement string) {
	db := must(sql.Open("sqlite", path))
	must(db.Exec(statement))
	check(t, db.Close())
}

func TestDamagedOrNewerFileIsLeftAsItIs(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(string) {
		return func(path string) { check(t, os.WriteFile(path, change(must(os.ReadFile(path))), 0o600)) }
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"newer":           {func(path string) { tamper(t, path, "PRAGMA user_version = 99") }, ErrNewer},
		"another's":       {func(path string) { tamper(t, path, "PRAGMA user_version = 0; PRAGMA application_id = 0") }, ErrDamaged},
		"another's first": {func(path string) { tamper(t, path, "PRAGMA application_id = 7") }, ErrDamaged},
		"text":            {rewrite(func([]byte) []byte { return []byte("my solves") }), ErrDamaged},
		"cut short":       {rewrite(func(data []byte) []byte { return data[:len(data)/2] }), ErrDamaged},
		"zeroed":          {rewrite(func(data []byte) []byte { clear(data); return data }), ErrDamaged},
		"overwritten":     {rewrite(func(data []byte) []byte { clear(data[3*4096 : 5*4096]); return data }), ErrDamaged},
	} {
		dir, path := firstFormat(t)
		c.spoil(path)
		before := must(os.ReadFile(path))
		s := Open(dir)
		_, importing := s.ImportFrom("file", manySolves(1))
		_, saving := saveTo(s, 3, Keyboard, solveAt(0, 1000))
		for _, err := range []error{importing, saving, s.Put("key", nil), s.Close()} {
			if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if !bytes.Equal(must(os.ReadFile(path)), before) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}
