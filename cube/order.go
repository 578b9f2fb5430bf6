package cube

// PermutationOrder returns how often a permutation repeats before everything is home.
func PermutationOrder[I ~int | ~uint8](permutation []I) int64 {
	order := int64(1)
	for start := range permutation {
		length := int64(1)
		for at := permutation[start]; int(at) != start; at = permutation[at] {
			length++
		}
		order *= length / gcd(order, length)
	}
	return order
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
