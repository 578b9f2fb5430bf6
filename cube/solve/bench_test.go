package solve_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/cube/solve/big"
)

func BenchmarkSolve(b *testing.B) {
	largeTables()
	large := &solve.Solver{Large: largeTables}
	for _, c := range []struct {
		name   string
		solver *solve.Solver
		max    int
	}{{"built-in", builtIn, 20}, {"large", large, 20}, {"large", large, 19}} {
		b.Run(fmt.Sprint(c.name, "/", c.max), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(7, 7))
			for b.Loop() {
				if _, err := c.solver.Solve(b.Context(), randomCube(rng), solve.Options{Max: c.max}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkProve(b *testing.B) {
	solver := &solve.Solver{Large: largeTables, Optimal: withStandardTable.Optimal}
	solver.Large()
	solver.Optimal(true)
	for length := 8; length <= 16; length++ {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(8, 8))
			for b.Loop() {
				c := cube.New(3).Apply(cube.RandomMoves(3, length, rng)...)
				if _, err := solver.Prove(b.Context(), c, solve.ProofOptions{Threads: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSolveBig(b *testing.B) {
	for size := big.MinSize; size <= cube.MaxSize; size++ {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			if err := builtIn.PrepareFor(b.Context(), big.Random(size, rand.New(rand.NewPCG(1, 1))), nil); err != nil {
				b.Fatal(err)
			}
			rng, total := rand.New(rand.NewPCG(9, 9)), 0
			for b.Loop() {
				moves, err := builtIn.Solve(b.Context(), big.Random(size, rng), solve.Options{})
				if err != nil {
					b.Fatal(err)
				}
				total += len(moves)
			}
			b.ReportMetric(float64(total)/float64(b.N), "moves")
		})
	}
}
