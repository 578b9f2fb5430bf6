package pyraminx

import (
	"slices"
	"testing"

	"cubist/cube/solve/search"
)

func TestThePublishedCountsAtEachDistance(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables are slow to make under the race detector")
	}
	want := []int{1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32}
	if got := tabulate(search.Unreachable).Counts(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
