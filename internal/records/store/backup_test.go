package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"cubist/internal/records/timing"
)

func TestBackupsAreFewAndCanBeRestored(t *testing.T) {
	skipIfShort(t)
	s := openIn(t, t.TempDir())
	for run := range 14 {
		s.now = func() time.Time { return time.Date(2024, 3, 1+run/2, 12, run, 0, 0, time.UTC) }
		must(saveTo(s, 3, Physical, solveAt(run, 9000)))
		if len(must(s.Backups())) != min((run+1)/2, keptDays) {
			t.Fatalf("run %d: a save has made a backup, or too many are kept: %v", run, must(s.Backups()))
		}
		check(t, s.Close())
	}
	other := openIn(t, strings.TrimSuffix(s.path, FileName))
	must(other.Sessions())
	oldest := must(s.Backups())[keptDays-1]
	kept := must(s.Restore(oldest))
	if count := len(must(other.Solves(1))); oldest.Name != "2024-03-03-120500" || count != 6 {
		t.Errorf("%s gives another copy %d solves", oldest.Name, count)
	}
	before := must(s.Backups())[0]
	must(s.Restore(before))
	if count := len(must(s.Solves(1))); s.BackupPath(before) != kept || count != 14 {
		t.Errorf("restoring what was before gives %d solves", count)
	}
}

func TestBackupOfFirstFormatCanBeRestored(t *testing.T) {
	skipIfShort(t)
	dir, _ := firstFormat(t)
	s := openIn(t, dir)
	check(t, s.DeleteSession(1))
	must(s.Restore(must(s.Backups())[0]))
	if got := contents(t, s); got != firstContents || s.CanUndo(AnySession) {
		t.Errorf("got %s", got)
	}
}

// damagePageWith overwrites the page of the file that holds a text.
func damagePageWith(t *testing.T, path, text string) {
	const page = 4096
	data := must(os.ReadFile(path))
	at := bytes.LastIndex(data, []byte(text)) / page * page
	copy(data[at:at+page], bytes.Repeat([]byte{0xAB}, page))
	check(t, os.WriteFile(path, data, 0o600))
}

func TestDamagedPageCostsOnlyItsRows(t *testing.T) {
	skipIfShort(t)
	s := openIn(t, t.TempDir())
	logs := manySolves(2000)
	logs[0].Solves[1000].Comment = "in the middle"
	must(s.ImportFrom("file", logs))
	check(t, s.Close())
	check(t, s.Delete(7))
	must(saveTo(s, 3, Physical, solveAt(1, 5000)))
	check(t, errors.Join(s.Put("empty", nil), s.Put("note", []byte("kept"))))
	want := must(s.AllLogs())
	check(t, s.disconnect()) // so the backup lacks the last changes
	damagePageWith(t, s.path, "in the middle")

	read, err := s.AllLogs()
	lost := 2000 - len(read[0].Solves)
	if !errors.Is(err, ErrDamaged) || lost < 1 || lost > 60 || !strings.Contains(err.Error(), fmt.Sprintf("could not read %d solves of 3x3", lost)) {
		t.Errorf("%d are lost, with %v", lost, err)
	}
	done := must(s.Repair())
	if done.FromBackup != lost || done.Read != 2000-lost || !reflect.DeepEqual(must(s.AllLogs()), want) || string(must(s.Get("note"))) != "kept" {
		t.Errorf("the repair did %+v", done)
	}
	if again := must(s.Repair()); again.Damaged != "" || must(s.UndoImport()).Added != 2000 || contents(t, s) != "3x3[5.00]" {
		t.Errorf("a second repair did %+v", again)
	}
}

func TestDamagedFirstFormatIsExportedAndRepaired(t *testing.T) {
	skipIfShort(t)
	dir, path := firstFormat(t)
	damagePageWith(t, path, "PLLspll")
	s := openIn(t, dir)
	count := func(logs []timing.Log) (solves int) {
		for _, log := range logs {
			solves += len(log.Solves)
		}
		return solves
	}
	logs, err := s.AllLogs()
	if count(logs) != 10 || logs[0].Name != "Session 1" || !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "names") {
		t.Errorf("got %d solves, and %v", count(logs), err)
	}
	if done := must(s.Repair()); done.Read != 10 || count(must(s.AllLogs())) != 10 || len(must(s.List("play/cubes", -1))) != 1 {
		t.Errorf("the repair did %+v", done)
	}
}

func TestRepairWithoutBackupSavesTheTimes(t *testing.T) {
	skipIfShort(t)
	dir, path := firstFormat(t)
	damagePageWith(t, path, "lock-up")
	s := openIn(t, dir)
	if done := must(s.Repair()); done.TimesOnly != 10 || contents(t, s) != firstContents {
		t.Errorf("the repair did %+v, and leaves %s", done, contents(t, s))
	}
}

func TestDamagedInnerPageCostsNoRow(t *testing.T) {
	skipIfShort(t)
	s := openIn(t, t.TempDir())
	must(s.ImportFrom("file", manySolves(2000)))
	check(t, s.Delete(7))
	check(t, s.Edit(900, func(solve *timing.Solve) { solve.Comment = strings.Repeat("long ", 2000) }))
	want := must(s.AllLogs())
	var root int
	check(t, s.db.QueryRow("SELECT rootpage FROM sqlite_schema WHERE name = 'solves'").Scan(&root))
	check(t, s.disconnect())
	data := must(os.ReadFile(s.path))
	clear(data[(root-1)*4096 : root*4096])
	check(t, os.WriteFile(s.path, data, 0o600))

	if read, err := s.AllLogs(); !errors.Is(err, ErrDamaged) || !reflect.DeepEqual(read, want) {
		t.Errorf("%d sessions are read, with %v", len(read), err)
	}
	if done := must(s.Repair()); done.Read != 1999 || done.Incomplete || !reflect.DeepEqual(must(s.AllLogs()), want) {
		t.Errorf("the repair did %+v", done)
	}
}
