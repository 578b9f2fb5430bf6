package tables

import "golang.org/x/sys/unix"

// preferHugePages spares most reads of a table a walk through the page tables.
// It is only advice, which a kernel may decline.
func preferHugePages(data []byte) { _ = unix.Madvise(data, unix.MADV_HUGEPAGE) }
