//go:build !linux

package tables

// preferHugePages does nothing here: only Linux takes such advice.
func preferHugePages([]byte) {}
