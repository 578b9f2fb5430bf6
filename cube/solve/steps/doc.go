// Package steps finds the ways from a 2x2 or 3x3 to any goal, with any set of
// generators, shortest first.
//
// A [Goal] says which stickers may lie where. A [Finder] first asks the
// generators' stabilizer chain whether they can reach it at all. It then runs
// IDA*, whose pruning table is a Bloom filter for each distance from the goal.
// The table is deepened whenever that costs less than the search it saves, so
// the two meet in the middle and nothing needs to be stored.
package steps
