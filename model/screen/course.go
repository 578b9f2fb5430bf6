package screen

import "cubist/cube"

// RealCube is a 2x2 or 3x3 in someone's hands, in the colours of the settings'
// Unheld scheme. Opened with [LearnTab], it starts the course on that cube. Opened
// with [PaintTab], it is what the course expects, for the learner to correct.
type RealCube struct{ Cube cube.Cube }
