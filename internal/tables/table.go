// Package tables keeps the solver's larger tables in a cache folder: it builds
// them on request or at first need, maps them into memory, and refuses any that is damaged.
package tables

import (
	"context"
	"fmt"
	"runtime"

	"github.com/dustin/go-humanize"

	"cubist/cube/solve/big"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

// Table is one of the tables that the cache can hold.
type Table struct {
	Name    string
	Purpose string
	Size    int // in bytes, on disk and in memory

	// format changes whenever the meaning of the bytes does.
	format     int
	cpuSeconds int // to build it, roughly, on a recent processor
	build      func(ctx context.Context, data []byte, progress func(done float64)) error
}

// TwoPhase returns the table that makes [solve.Solver.Solve] faster.
func TwoPhase() Table {
	return Table{"two-phase", "short solutions and proofs, several times faster", twophase.Large().Size(), 2, 4, twophase.Large().Build}
}

// Optimal returns the table that [solve.Solver.Prove] needs for deep positions.
func Optimal() Table {
	return Table{"optimal", "proofs of more than 15 moves", optimal.Standard().Bytes(), 1, 26, optimal.Standard().Build}
}

// HugeOptimal returns a larger table that takes the place of [Optimal].
func HugeOptimal() Table {
	return Table{"optimal-huge", "the same proofs, several times faster", optimal.Huge().Bytes(), 1, 400, optimal.Huge().Build}
}

// Big returns the table that a big cube brings. It is built at first need.
func Big(size int) Table {
	purpose := [...]string{4: "the 4x4 and 6x6", 5: "the 5x5, 6x6 and 7x7", 6: "the 6x6", 7: "the 7x7"}[size]
	return Table{fmt.Sprintf("%dx%[1]d", size), "solving " + purpose, big.Bytes(size), 4, int(big.BuildSeconds(size)),
		func(ctx context.Context, data []byte, progress func(done float64)) error {
			return big.Build(ctx, size, data, progress)
		}}
}

// ForSize returns the tables that solve a big cube. From the 5x5 on, the 3x3 at the end
// is searched so long that the two-phase table pays for itself.
func ForSize(size int) (needed []Table) {
	for _, own := range big.SizesNeeded(size) {
		needed = append(needed, Big(own))
	}
	if size >= withTwoPhase {
		needed = append(needed, TwoPhase())
	}
	return needed
}

// withTwoPhase is the size whose table is built together with [TwoPhase].
const withTwoPhase = 5

// All returns every table.
func All() []Table {
	return []Table{TwoPhase(), Optimal(), HugeOptimal(), Big(4), Big(5), Big(6), Big(7)}
}

// ForProofs returns the tables for proofs of any length, or with huge for the fastest. A proof
// is shared between two searches, and so has a table for each.
func ForProofs(huge bool) []Table {
	if huge {
		return []Table{TwoPhase(), HugeOptimal()}
	}
	return []Table{TwoPhase(), Optimal()}
}

// Cost says what building the tables takes, such as "300 MiB of disk and about 10 s".
func Cost(tables ...Table) string {
	var all Table
	for _, t := range tables {
		all.Size += t.Size
	}
	return fmt.Sprintf("%s of disk and about %d s", all.SizeText(), cpuSeconds(tables)/runtime.GOMAXPROCS(0)+1)
}

func cpuSeconds(tables []Table) (total int) {
	for _, t := range tables {
		total += t.cpuSeconds
	}
	return total
}

// SizeText returns the size for people to read.
func (t Table) SizeText() string { return humanize.IBytes(uint64(t.Size)) }

// seal is what follows the data in a file. It ties them to a table and a format.
func (t Table) seal(checksum uint32) string {
	return fmt.Sprintf("\ncubist %s table, format %d, CRC-32C %08x\n", t.Name, t.format, checksum)
}
