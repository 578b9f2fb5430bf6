package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/cube/solve/steps"
	"cubist/internal/plain"
	"cubist/internal/tables"
)

// finding is one run of the find command.
type finding struct {
	*Env
	target
	finder  *steps.Finder
	solver  *solve.Solver // set if the optimal solver can answer instead
	options steps.Options

	size      *int
	moves     string
	limit     int
	timeout   time.Duration
	all, rank bool
}

// mostRanked bounds the ways that --rank holds in memory.
const mostRanked = 1_000_000

func findCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "find GOAL [CUBE]",
		Short: "Find the shortest ways to a step, or algorithms for a case",
		Example: `  cubist find cross "R' U' F D F2 R2 U2 F2 D' U' L2 R2 B'"
  cubist find eo --all --max 5 --niss "R' U' F D F2 R2 U2 F2 D' U' L2 R2 B'"
  cubist find "fb DR" --moves "R r M U F" "F R U2 M' r"
  cubist find solved --moves "R U F" --max 16 --auf --rank -n 5 "R U R' U' R' F R2 U' R' U' R U R' F'"`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("find needs a goal, such as cross")
			}
			return nil
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return goalNames(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	helpLater(cmd, func() string {
		return `Print the ways from a cube to a goal, one a line, shortest first.
CUBE is a facelet string or the moves that scrambled it. Without CUBE, each line
of standard input is a cube.

GOAL is a facelet string with a dot for each sticker that does not matter, or
words that must all hold: pieces that are home, such as DF and DFR, and these:

` + goalTable() + `
It may also be a stage of CFOP, Roux or ZZ, such as roux:eo, with that stage's moves.`
	})
	f := &finding{Env: env, size: sizeFlag(cmd)}
	flags := cmd.Flags()
	flags.Lookup("size").Usage = "layers of the cube, 2 or 3"
	flags.StringVar(&f.moves, "moves", "", "use only this `SET` of moves, such as \"R U F2\" (default the six faces)")
	flags.IntVar(&f.options.Max, "max", 0, "accept no way of more than `N` moves")
	flags.BoolVar(&f.all, "all", false, "list every shortest way, or with --max every one up to that length")
	flags.BoolVar(&f.options.NISS, "niss", false, "allow moves on the inverse scramble, shown in brackets")
	flags.BoolVar(&f.options.AUF, "auf", false, "allow a free turn of the top before and after, shown in brackets")
	flags.BoolVar(&f.rank, "rank", false, "as --all, but the ways that suit the hands come first")
	flags.IntVarP(&f.limit, "count", "n", 0, "print the first `N` ways, however long they get")
	flags.DurationVar(&f.timeout, "timeout", 0, "search each cube for no longer than this `TIME`, such as 500ms or 2m")
	cmd.MarkFlagsMutuallyExclusive("niss", "auf")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.prepare(args[0], flags.Changed); err != nil {
			return usageError{err}
		}
		if len(args) == 1 {
			return f.batch(cmd.Context())
		}
		out := newLineStream(env.Out)
		err := f.answer(cmd.Context(), strings.Join(args[1:], " "), out.println)
		return errors.Join(out.flush(), withPlace(err))
	}
	return cmd
}

func (f *finding) prepare(goalText string, given func(flag string) bool) (err error) {
	switch {
	case given("max") && (f.options.Max < 1 || f.options.Max > steps.MaxLength):
		return fmt.Errorf("--max must be from 1 to %d", steps.MaxLength)
	case given("count") && f.limit < 1:
		return errors.New("--count must be at least 1")
	case given("timeout") && f.timeout <= 0:
		return errors.New("--timeout must be positive")
	case *f.size > 3:
		return errors.New("find works on the 2x2 and the 3x3")
	}
	f.target, err = parseTarget(goalText, *f.size)
	if err != nil {
		return err
	}
	if given("size") && f.goal.Size() != *f.size {
		return fmt.Errorf("that goal is for a %dx%[1]d; a 2x2 takes solved, or a pattern of 24 stickers", f.goal.Size())
	}
	if given("moves") {
		f.generators, err = steps.ParseGenerators(f.goal.Size(), f.moves)
	}
	if err != nil {
		return fmt.Errorf("--moves: %w", withPlace(err))
	}
	switch {
	case f.all || f.rank:
	case f.limit == 0:
		f.limit = 1
	case f.options.Max == 0:
		f.options.Max = steps.MaxLength
	}
	f.finder = steps.NewFinder(f.goal, f.generators)
	onlyShortest := f.options.Max == 0 || f.limit == 1 && !f.rank
	if onlyShortest && strings.EqualFold(goalText, "solved") && f.generators.String() == steps.Faces(3).String() && !f.options.NISS && !f.options.AUF {
		f.solver = tables.In(f.CacheDir).Solver()
	}
	return nil
}

// optimalWays answers with the solver whose stored table reaches any scramble.
func (f *finding) optimalWays(ctx context.Context, c cube.Cube) iter.Seq2[steps.Way, error] {
	return func(yield func(steps.Way, error) bool) {
		bounds, err := f.solver.Prove(ctx, c, solve.ProofOptions{All: f.all || f.rank, Max: f.options.Max})
		switch {
		case errors.Is(err, solve.ErrNoSolution):
			return
		case errors.Is(err, solve.ErrNeedsTable):
			err = fmt.Errorf("this cube needs at least %d moves, and the shortest way takes the table of 'cubist tables build --optimal'; 'cubist solve' gives a short one at once", bounds.Lower)
		case len(bounds.All) == 0:
			bounds.All = []cube.Moves{bounds.Best}
		}
		if err != nil {
			yield(steps.Way{}, err)
			return
		}
		for _, moves := range bounds.All {
			if !yield(steps.Way{Moves: moves}, nil) {
				return
			}
		}
	}
}

// batch gives each cube one line or, where it may have several, ends them with an empty one.
func (f *finding) batch(ctx context.Context) error {
	failed := false
	err := f.answerLines(1, func(line string) (string, bool) {
		var lines []string
		err := f.answer(ctx, line, func(way string) error {
			lines = append(lines, way)
			return nil
		})
		if err != nil {
			failed, lines = true, append(lines, "error: "+plain.Line(err.Error()))
		}
		if f.limit != 1 {
			lines = append(lines, "")
		}
		return strings.Join(lines, "\n"), false
	})
	if err == nil && failed {
		return errReported
	}
	return err
}

func (f *finding) answer(ctx context.Context, text string, emit func(way string) error) error {
	in, err := f.readInput(f.goal.Size(), text)
	if err != nil {
		return err
	}
	c := in.Cube
	if c.Size() != f.goal.Size() {
		return fmt.Errorf("the goal is for a %dx%[1]d, and the cube is a %dx%[2]d", f.goal.Size(), c.Size())
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	options := f.options
	options.Solved = f.home(c)
	ways := f.finder.Ways(ctx, c, options)
	if f.solver != nil {
		ways = f.optimalWays(ctx, c)
	}
	if f.rank {
		ways = steps.Ranked(ways, mostRanked)
	}
	printed := 0
	for way, err := range ways {
		if errors.Is(err, context.DeadlineExceeded) {
			return fmt.Errorf("the search was not finished in %s", f.timeout)
		}
		if err == nil {
			err = emit(way.String())
		}
		printed++
		if err != nil || printed == f.limit {
			return err
		}
	}
	if printed == 0 {
		return fmt.Errorf("there is no way within --max %d", f.options.Max)
	}
	return nil
}

// lineStream writes lines that may come in their thousands or minutes apart. It
// gathers them into few writes, and holds none back for long.
type lineStream struct {
	mutex sync.Mutex
	out   *bufio.Writer
}

func newLineStream(out io.Writer) *lineStream { return &lineStream{out: bufio.NewWriter(out)} }

func (s *lineStream) println(line string) error {
	const longestWait = 5 * time.Millisecond
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.out.Buffered() == 0 || s.out.Available() <= len(line) {
		time.AfterFunc(longestWait, func() { _ = s.flush() }) // the writer keeps its error for the next line
	}
	_, err := s.out.WriteString(line + "\n")
	return err
}

func (s *lineStream) flush() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.out.Flush()
}
