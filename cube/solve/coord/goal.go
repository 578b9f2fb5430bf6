package coord

import "cubist/cube/cubie"

// Goal is what a search looks for, and where it reports.
type Goal interface {
	// Limit returns the greatest length that is still of interest, or a negative
	// number to end the search. It may fall at any time.
	Limit() int
	// Found takes a solution within the limit, in the order of [Canonicalize]. The
	// same one may come again, and the slice is reused.
	Found(solution []cubie.Turn)
}
