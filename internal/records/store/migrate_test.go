package store

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// firstContents has a time of 0.00 at its end, which the first release could store.
const firstContents = "Main[14.21 13.34+ DNF(9.99)]가상[0.91]Main[1:11.05]PLLs[1.83]Multi[54:03.00]FMC[28.00]3x3[14.34+ DNF(0.00)]"

func TestFirstFormatOpensWhole(t *testing.T) {
	dir, _ := firstFormat(t)
	s := openIn(t, dir)
	if got := contents(t, s); got != firstContents {
		t.Errorf("got %s", got)
	}
	recording := timing.Recording{Text: "y@0 U'@0 y'@150 2-2Lw@420 R'@910", Puzzle: "333", Turns: 3}
	want := timing.Solve{ID: 4, Date: firstDay.Add(200 * time.Second), Time: millis(910), Scramble: "R M' U", Recording: recording}
	if got := must(s.Solves(2)); !reflect.DeepEqual(got, []timing.Solve{want}) || len(must(s.Solves(1))[0].Splits) != 3 {
		t.Errorf("got %#v", got)
	}
	if drills := must(s.Attempts("pll")); len(drills) != 1 || drills[0].Case != "F" || drills[0].Time != millis(2221) {
		t.Errorf("the drills are %v", drills)
	}
	if cubes := must(s.List("play/cubes", -1)); len(cubes) != 1 || !bytes.Contains(cubes[0].Data, []byte("R U F")) || must(s.Get("train/chosen")) == nil {
		t.Error("a document is lost")
	}
	// The keyboard's whole solves went to the PLL session.
	timer, keyboard := must(s.CurrentSession(event.Cube(3), Physical)), must(s.CurrentSession(event.Cube(3), Keyboard))
	if timer.ID != 7 || keyboard.Name != "3x3 keyboard" {
		t.Errorf("solves go to %v and %v", timer.Session, keyboard.Session)
	}
	if takes := must(s.EventSessions("pll"))[0].Takes; len(takes) > 0 {
		t.Errorf("the PLL session takes %v", takes)
	}
	backups := must(s.Backups())
	if len(backups) != 1 || backups[0].Reason != beforeUpgrade || formatAt(t, s.BackupPath(backups[0])) != 1 || must(s.SolvesIn(backups[0])) != 10 {
		t.Errorf("the backups are %v", backups)
	}
}

func formatAt(t *testing.T, path string) int {
	db := must(sql.Open("sqlite", path))
	defer func() { check(t, db.Close()) }()
	return must(readFormat(db))
}

func TestFirstFormatIsReadWithoutWriting(t *testing.T) {
	_, path := firstFormat(t)
	before := must(os.ReadFile(path))
	db := must(connectToRead(path))
	check(t, transact(db, true, func(tx *sql.Tx) error {
		if all := must(must(listSessions(tx)).stats(tx)); len(all) != 7 || all[0].Summary.Solves() != 3 || fmt.Sprint(all[6].Takes) != "[physical]" {
			t.Errorf("got %d sessions", len(all))
		}
		return nil
	}))
	check(t, db.Close())
	if !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Error("the file was changed")
	}
}

func TestKillDuringMigrationLosesNothing(t *testing.T) {
	skipIfShort(t)
	for kill := range 20 {
		dir, _ := firstFormat(t)
		saver := exec.Command(os.Args[0])
		saver.Env = append(os.Environ(), saverVariable+"="+dir)
		check(t, saver.Start())
		// The backup's folder is made inside the migration's transaction.
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Microsecond) {
			if _, err := os.Stat(Open(dir).backupFolder()); err == nil {
				break
			}
		}
		time.Sleep(time.Duration(kill) * 500 * time.Microsecond)
		check(t, saver.Process.Kill())
		_ = saver.Wait()
		s := openIn(t, dir)
		if got := contents(t, s); !strings.HasPrefix(got, firstContents) || len(must(s.Backups())) == 0 {
			t.Fatalf("kill %d leaves %s", kill, got)
		}
	}
}
