// Package journey holds only tests. They build the real program and use it as a
// person would: through command transcripts in testdata, and through a terminal.
package journey
