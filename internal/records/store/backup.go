package store

import (
	"cmp"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Backup is a copy of the whole store.
type Backup struct {
	Name   string // the date in UTC, so that names stay in order, and any reason
	Made   time.Time
	Reason string // empty for the day's backup
	Size   int64  // bytes
}

// The reasons for a backup.
const (
	daily          = ""
	beforeUpgrade  = "before-upgrade"
	beforeRestore  = "before-restore"
	beforeUndo     = "before-undoing-import"
	beforeEmptying = "before-emptying-bin"
)

const (
	backupDate  = "2006-01-02-150405"
	keptDays    = 5 // daily backups
	keptOthers  = 2 // for each other reason
	backupDelay = time.Minute
	// smallStore is the size up to which a backup is so quick that every run makes one.
	smallStore = 2 << 20
)

// backupSchedule makes the day's backup a while after a change, or on closing,
// so that neither start-up nor a save waits for it.
type backupSchedule struct {
	running sync.Mutex

	mutex sync.Mutex
	timer *time.Timer // set while changes may need a backup
}

func (s *Store) scheduleBackup() {
	b := &s.backups
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.timer == nil {
		b.timer = time.AfterFunc(backupDelay, s.finishBackups)
	}
}

// finishBackups makes the backup that is scheduled, if it is due. A failure is
// not reported: the records are safe without it, and the next change tries again.
func (s *Store) finishBackups() {
	b := &s.backups
	b.running.Lock()
	defer b.running.Unlock()
	b.mutex.Lock()
	scheduled := b.timer
	b.timer = nil
	b.mutex.Unlock()
	if scheduled == nil {
		return
	}
	scheduled.Stop()
	if s.damaged.Load() || !s.backupIsDue() {
		return
	}
	if db, err := s.connect(); err == nil {
		_ = s.backUp(db, daily)
	}
}

// backupIsDue reports whether today has no backup, or one that is quick to replace or far behind.
func (s *Store) backupIsDue() bool {
	backups, _ := s.Backups()
	i := slices.IndexFunc(backups, func(b Backup) bool { return b.Reason == daily && sameDay(b.Made, s.now()) })
	if i < 0 {
		return true
	}
	var size int64
	err := s.read(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size").Scan(&size)
	})
	return err == nil && (size <= smallStore || size > backups[i].Size*5/4)
}

func sameDay(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

func (s *Store) backupFolder() string { return filepath.Join(filepath.Dir(s.path), "backups") }

// BackupPath returns the file of a backup.
func (s *Store) BackupPath(b Backup) string { return filepath.Join(s.backupFolder(), b.Name+".db") }

// Backups returns the backups, the latest first.
func (s *Store) Backups() (backups []Backup, err error) {
	entries, err := os.ReadDir(s.backupFolder())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range slices.Backward(entries) {
		name, isCopy := strings.CutSuffix(entry.Name(), ".db")
		date := name[:min(len(name), len(backupDate))]
		made, undated := time.Parse(backupDate, date)
		info, gone := entry.Info()
		if isCopy && undated == nil && gone == nil {
			backups = append(backups, Backup{name, made.In(s.now().Location()), strings.TrimPrefix(name[len(date):], "-"), info.Size()})
		}
	}
	return backups, err
}

// backUp copies what db holds. SQLite reads every row to do so, and so copies no damage.
func (s *Store) backUp(db *sql.DB, reason string) error {
	if err := os.MkdirAll(s.backupFolder(), 0o700); err != nil {
		return err
	}
	part, err := os.CreateTemp(s.backupFolder(), "*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }()
	_, err = db.Exec("VACUUM INTO ?", part.Name())
	if err := cmp.Or(err, part.Sync(), part.Close()); err != nil {
		return err
	}
	// Names keep their order, and none is used twice, even within a second.
	made := s.now().Truncate(time.Second)
	if earlier, _ := s.Backups(); len(earlier) > 0 && !earlier[0].Made.Before(made) && earlier[0].Made.Sub(made) < time.Minute {
		made = earlier[0].Made.Add(time.Second)
	}
	name := strings.TrimSuffix(made.UTC().Format(backupDate)+"-"+reason, "-")
	if err := os.Rename(part.Name(), s.BackupPath(Backup{Name: name})); err != nil {
		return err
	}
	s.pruneBackups()
	return nil
}

func (s *Store) pruneBackups() {
	backups, _ := s.Backups()
	for _, backup := range superfluous(backups) {
		_ = os.Remove(s.BackupPath(backup)) // one too many does no harm
	}
	parts, _ := os.ReadDir(s.backupFolder())
	for _, part := range parts { // left by a kill
		info, err := part.Info()
		if err == nil && strings.Contains(part.Name(), ".part") && s.now().Sub(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(s.backupFolder(), part.Name()))
		}
	}
}

// superfluous returns all backups but the last of each of the latest days, the latest
// for each other reason, and the largest: a store begun afresh must not push that out.
func superfluous(latestFirst []Backup) (others []Backup) {
	if len(latestFirst) == 0 {
		return nil
	}
	largest := slices.MaxFunc(latestFirst, func(a, b Backup) int { return cmp.Compare(a.Size, b.Size) })
	kept := map[string]int{}
	var lastDay time.Time
	for _, backup := range latestFirst {
		wanted := kept[backup.Reason] < keptOthers
		if backup.Reason == daily {
			wanted = kept[daily] < keptDays && !sameDay(backup.Made, lastDay)
			lastDay = backup.Made
		}
		if wanted {
			kept[backup.Reason]++
		} else if backup != largest && slices.Contains([]string{daily, beforeUpgrade, beforeRestore, beforeUndo, beforeEmptying}, backup.Reason) {
			others = append(others, backup)
		}
	}
	return others
}
