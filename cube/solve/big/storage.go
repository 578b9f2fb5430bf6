package big

import "unsafe"

// storage lays out a size's data. The phases ask for their arrays in the same order
// whether the data are being built or were built before.
type storage struct {
	rest     []byte
	building bool
	// jobs holds the large tables that are still to be built, which can share the cores.
	jobs []job
}

// job fills one table. It tells done of its work, and stops if that returns false.
type job struct {
	work  int // about the number of look-ups
	build func(done func(work int) bool)
}

// reserve returns the next part of the data, on a cache line of its own.
func reserve[T any](s *storage, count int) []T {
	const lineBytes = 64
	var entry T
	part := s.rest[:(count*int(unsafe.Sizeof(entry))+lineBytes-1)&-lineBytes]
	s.rest = s.rest[len(part):]
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(part))), count)
}

// stored returns an array from the data, and first makes it if they are being built.
// Its entries must have neither pointers nor padding.
func stored[T any](s *storage, build func() []T) []T {
	count := reserve[uint32](s, 1)
	if !s.building {
		return reserve[T](s, int(count[0]))
	}
	made := build()
	count[0] = uint32(len(made))
	array := reserve[T](s, len(made))
	copy(array, made)
	return array
}

// storedByJob returns a table in the data, which a job fills if they are being built.
func storedByJob[T any](s *storage, count int, j job) []T {
	if s.building {
		s.jobs = append(s.jobs, j)
	}
	return reserve[T](s, count)
}
