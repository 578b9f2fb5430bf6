package solve_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/cube/solve/big"
	"cubist/cube/solve/twophase"
)

func BenchmarkSolve(b *testing.B) {
	data := make([]byte, twophase.Large().Size())
	if err := twophase.Large().Build(b.Context(), data, nil); err != nil {
		b.Fatal(err)
	}
	tables := twophase.Large().Open(data)
	large := &solve.Solver{Large: func() *twophase.Tables { return tables }}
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
	withStandardTable.Optimal(true)
	for length := 14; length <= 16; length++ {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(8, 8))
			for b.Loop() {
				c := cube.New(3).Apply(cube.RandomMoves(3, length, rng)...)
				if _, err := withStandardTable.Prove(b.Context(), c, solve.ProofOptions{Threads: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSolveBig(b *testing.B) {
	for size := big.MinSize; size <= cube.MaxSize; size++ {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			if err := builtIn.Prepare(b.Context(), size, nil); err != nil {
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
