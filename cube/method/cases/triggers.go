package cases

import "strings"

// Triggers cuts an algorithm into the parts that the hands make in one go. Each
// trigger is in brackets; the moves between triggers stand alone.
func Triggers(algorithm string) []string {
	moves := strings.Fields(algorithm)
	// From the end, choose the triggers that cover most moves, and longer ones among equals.
	score, length := make([]int, len(moves)+1), make([]int, len(moves))
	for i := len(moves) - 1; i >= 0; i-- {
		score[i], length[i] = score[i+1], 1
		for n := 3; n <= 4 && i+n <= len(moves); n++ {
			worth := n * n
			if strings.HasPrefix(strings.Join(moves[i:], " "), "R' U' R U R'") { // the trigger there is R U R'
				worth = n
			}
			if with := worth + score[i+n]; with >= score[i] && isTrigger(moves[i:i+n]) {
				score[i], length[i] = with, n
			}
		}
	}
	var parts []string
	for i := 0; i < len(moves); i += length[i] {
		part := strings.Join(moves[i:i+length[i]], " ")
		if length[i] > 1 {
			part = "(" + part + ")"
		}
		parts = append(parts, part)
	}
	return parts
}

// isTrigger is true of a side that is turned and turned back round a turn of the top,
// as in R U R' and R U R' U', and of the sledgehammer R' F R F' and its like.
func isTrigger(moves []string) bool {
	face := func(i int) string { return strings.ToUpper(moves[i][:1]) }
	isSide := func(i int) bool { return strings.ContainsAny(face(i), "RLF") }
	undoes := func(i, j int) bool {
		return face(i) == face(j) && strings.HasSuffix(moves[i], "'") != strings.HasSuffix(moves[j], "'") && !strings.Contains(moves[i]+moves[j], "2")
	}
	if !isSide(0) || !undoes(0, 2) {
		return false
	}
	if face(1) == "U" {
		return len(moves) == 3 || face(3) == "U"
	}
	return len(moves) == 4 && undoes(1, 3) && isSide(1)
}
