package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/cube/solve/coord"
	"cubist/internal/plain"
	"cubist/internal/tables"
)

func solverCommands(env *Env) []*cobra.Command {
	return []*cobra.Command{scrambleCommand(env), solveCommand(env), tablesCommand(env)}
}

// solving is one run of the solve command.
type solving struct {
	*Env
	cache  *tables.Cache
	solver *solve.Solver

	size         *int
	max, threads int
	timeout      time.Duration
	optimal, all bool
	watched      bool // standard error is a terminal
}

const (
	// patience is how long a solution of at most 20 moves is waited for.
	patience    = time.Second
	mostThreads = 1024
)

func solveCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [CUBE]",
		Short: "Solve a cube of any size in few moves",
		Long: `Solve a 3x3 in at most 20 moves, or a 2x2 in the fewest, as it is held.
A 4x4 to 7x7 is solved in outer and wide turns; its tables are made at first need.
CUBE is a facelet string or the moves that scrambled it.
Without CUBE, each line of standard input is a cube and gets one line back, in order.
A solved cube gets an empty line, and a bad one a line that starts with "error:".

--optimal proves that no solution has fewer face turns. Past 15 moves it needs
'cubist tables build --optimal'. Stopped early, it gives its best and a lower bound.`,
		Example: `  cubist solve "R U F' D2 L B'"
  cubist solve UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB
  cubist solve --size 5 --timeout 10s "$(cubist scramble --size 5)"
  cubist solve --optimal --all "M2 U M U2 M' U M2"
  cubist scramble -n 100 | cubist solve --max 19`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	s := &solving{Env: env, size: sizeFlag(cmd)}
	flags := cmd.Flags()
	flags.IntVar(&s.max, "max", 0, "accept no solution of more than `N` moves")
	flags.IntVar(&s.threads, "threads", 0, "use `N` threads (default one for each core)")
	flags.DurationVar(&s.timeout, "timeout", 0, "search each cube for no longer than this `TIME`, such as 500ms or 2m; a big cube uses it for a shorter solution")
	flags.BoolVar(&s.optimal, "optimal", false, "prove that the solution is a shortest one")
	flags.BoolVar(&s.all, "all", false, "list every shortest solution, one a line")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case flags.Changed("max") && s.max < 1:
			return usageError{errors.New("--max must be at least 1")}
		case flags.Changed("threads") && (s.threads < 1 || s.threads > mostThreads):
			return usageError{fmt.Errorf("--threads must be from 1 to %d", mostThreads)}
		case flags.Changed("timeout") && s.timeout <= 0:
			return usageError{errors.New("--timeout must be positive")}
		}
		return s.run(cmd.Context(), args)
	}
	return cmd
}

func (s *solving) run(ctx context.Context, args []string) error {
	s.cache = tables.In(s.CacheDir)
	s.cache.Damaged = func(t tables.Table, why error) {
		s.notef("Solving without the %s table: %s. '%s' makes it anew.", t.Name, plain.Line(why.Error()), buildCommand(t))
	}
	s.cache.Unsaved = func(t tables.Table, why error) {
		s.notef("The %s table cannot be saved, so it is made anew on every run: %s.", t.Name, plain.Line(why.Error()))
	}
	s.solver, s.optimal = s.cache.Solver(), s.optimal || s.all
	s.watched = isTerminal(s.Err)
	if len(args) == 0 {
		return s.batch(ctx)
	}
	text, err := s.answer(ctx, strings.Join(args, " "))
	if comesWithAnswer(err) {
		return errors.Join(s.println(text), err)
	}
	if err != nil {
		return withPlace(err)
	}
	return s.println(text)
}

func (s *solving) batch(ctx context.Context) error {
	threads := coord.Threads(s.threads)
	if s.optimal {
		threads = 1 // each proof uses them all
	}
	var failed atomic.Bool
	var count atomic.Int64
	err := s.answerLines(threads, func(line string) (string, bool) {
		s.prepareFor(count.Add(1))
		text, err := s.answer(ctx, line)
		if err != nil {
			failed.Store(true)
			if comesWithAnswer(err) {
				err = fmt.Errorf("%w; the best so far is %s", err, strings.ReplaceAll(text, "\n", " or "))
			}
			text = "error: " + plain.Line(err.Error())
		}
		if s.all {
			text += "\n"
		}
		return text, errors.Is(err, context.Canceled)
	})
	if err == nil && failed.Load() {
		return errReported
	}
	return err
}

// prepareFor sees to the tables that pay off as a batch grows.
func (s *solving) prepareFor(line int64) {
	const manyProofs, manySolves = 10, 500
	switch t := tables.TwoPhase(); {
	case s.optimal && line == manyProofs:
		s.solver.Optimal(true) // a short proof alone would not open it
	case !s.optimal && line == manySolves && errors.Is(s.cache.Check(t), fs.ErrNotExist):
		s.notef("'%s' makes long batches several times faster. It takes %s.", buildCommand(t), tables.Cost(t))
	}
}

func (s *solving) answer(ctx context.Context, text string) (string, error) {
	input, err := s.readInput(*s.size, text)
	if err != nil {
		return "", err
	}
	c := input.Cube
	progress := s.progressLine(fmt.Sprintf("Making the tables for the %dx%[1]d, once", c.Size()))
	if s.timeout > 0 && !s.optimal {
		if err := s.solver.PrepareFor(ctx, c, progress); err != nil {
			return "", err
		}
	}
	if s.timeout > 0 || s.max == 0 && !s.optimal {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, cmp.Or(s.timeout, patience))
		defer cancel()
	}
	if s.optimal {
		text, err = s.prove(ctx, c)
	} else {
		text, err = s.short(ctx, c, progress)
	}
	if errors.Is(err, solve.ErrNoSolution) {
		err = fmt.Errorf("this cube has no solution within --max %d", s.max)
	}
	return text, err
}

func (s *solving) short(ctx context.Context, c cube.Cube, progress func(done float64)) (string, error) {
	if s.timeout > 0 {
		var stop context.CancelFunc
		ctx, stop = interruptibleSoon(ctx)
		defer stop()
	}
	moves, err := s.solver.Solve(ctx, c, solve.Options{Max: s.max, Improve: s.timeout > 0, Progress: progress})
	switch {
	case errors.Is(err, context.Canceled):
		err = interrupted{found: len(moves) > 0}
	case errors.Is(err, context.DeadlineExceeded):
		err = fmt.Errorf("found no solution within --max %d in %s", s.max, s.timeout)
	case errors.Is(err, solve.ErrNotFound):
		err = fmt.Errorf("found no solution within --max %d, though there may be one", s.max)
	}
	return moves.String(), err
}

// interrupted is the end of a search by Ctrl+C.
type interrupted struct{ found bool }

func (interrupted) Unwrap() error { return context.Canceled }

func (i interrupted) Error() string {
	if i.found {
		return "interrupted while looking for a shorter solution"
	}
	return "interrupted before a solution was found"
}

// comesWithAnswer reports whether a search that was cut short has a solution all the same.
func comesWithAnswer(err error) bool {
	_, open := errors.AsType[*unproven](err)
	return open || errors.Is(err, interrupted{found: true})
}
