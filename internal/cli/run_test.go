package cli

import "testing"

// BenchmarkTree measures what every start pays for the commands.
func BenchmarkTree(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		rootCommand(&Env{})
	}
}
