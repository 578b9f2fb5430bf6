package pyraminx

import (
	"slices"
	"testing"

	"cubist/cube/solve/search"
)

func TestThePublishedCountsAtEachDistance(t *testing.T) {
	want := []int{1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32}
	if got := tabulate(search.Unreachable).Counts(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
