package timing

// Input is what a solve is made on. Each has its own personal bests.
type Input string

// The inputs.
const (
	Physical Input = "physical"
	Keyboard Input = "keyboard"
)

// Inputs lists them.
var Inputs = [...]Input{Physical, Keyboard}

// Input tells a keyboard's solve by its recording. As in csTimer, that of a virtual cube
// counts its turns, and that of a smart cube does not.
func (s Solve) Input() Input {
	if s.Recording.Turns > 0 {
		return Keyboard
	}
	return Physical
}

// Label returns a name, which for the keyboard says so.
func (input Input) Label(name string) string {
	if input == Keyboard {
		return name + " keyboard"
	}
	return name
}

// Runs returns the stretches of a session that were made on the input.
func (input Input) Runs(solves []Solve) (runs [][]Solve) {
	start := 0
	for end := 0; end <= len(solves); end++ {
		if end < len(solves) && solves[end].Input() == input {
			continue
		}
		if end > start {
			runs = append(runs, solves[start:end:end])
		}
		start = end + 1
	}
	return runs
}
