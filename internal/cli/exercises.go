package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"cubist/internal/exercise"
	"cubist/internal/plain"
)

func exerciseCommands(env *Env) []*cobra.Command {
	flat := exerciseCommand("flat", "Slide the sides of a flat 3x3 grid", exercise.FlatRule, `  echo "UUR" | cubist flat`)
	flat.RunE = func(*cobra.Command, []string) error { return env.converse(&exercise.Flat{}) }

	dice := exerciseCommand("dice", "Roll a die over a board (Baekjoon 14499)", exercise.DiceRule+`

Input: "N M row col K", with the die's row and column counted from 0; N rows of
M numbers; then K commands: 1 east, 2 west, 3 north, 4 south.`,
		`  echo "1 3 0 0 4  0 5 7  1 1 2 2" | cubist dice`)
	dice.RunE = env.judge(exercise.Dice)

	cubing := exerciseCommand("cubing", "Print the top face after each case (Baekjoon 5373)", exercise.CubingRule+`

Input: the number of cases; for each, a count and that many moves.`,
		`  echo "1  2 F+ B+" | cubist cubing`)
	cubing.RunE = env.judge(exercise.Cubing)

	return []*cobra.Command{pushCommand(env), flat, classicCommand(env), dice, cubing}
}

func exerciseCommand(use, short, rule, example string) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Long: rule, Example: example,
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
}

func pushCommand(env *Env) *cobra.Command {
	cmd := exerciseCommand("push [WORD N L|R]", "Push a word round to the left or right", exercise.PushRule+`

Without arguments, each line of standard input is a word, N and L or R.`,
		"  cubist push apple 3 L\n  cubist push carrot -1 r")
	cmd.Args = cobra.ArbitraryArgs
	cmd.Flags().SetInterspersed(false) // so that a negative N is no flag
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch len(args) {
		case 0:
			return env.converse(exercise.WordPush{})
		case 1:
			args = exercise.PushFields(args[0])
		default:
			if args[1] == "--" { // the usual way to shield a negative number
				args = slices.Delete(args, 1, 2)
			}
		}
		pushed, err := exercise.PushWord(args)
		if errors.Is(err, exercise.ErrPushFields) {
			return usageError{err}
		} else if err != nil {
			return err
		}
		return env.println(pushed)
	}
	return cmd
}

func classicCommand(env *Env) *cobra.Command {
	cmd := exerciseCommand("classic", "Turn a cube in letters, line by line", exercise.ClassicRule+`

The line "scramble" makes 50 random moves, and Q ends.`,
		"  echo \"FRR'U2R\" | cubist classic\n  cubist classic --scramble --seed 7")
	scramble := cmd.Flags().Bool("scramble", false, "start with 50 random moves")
	seed := cmd.Flags().Uint64("seed", 0, "make the same scrambles for the same number `S`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("seed") {
			*seed = env.Seed()
		}
		return env.converse(&exercise.Classic{Now: env.Now, Rand: rand.New(rand.NewPCG(*seed, 0)), ScrambleFirst: *scramble})
	}
	return cmd
}

// converse runs a prompt loop. A bad line fails the command only if it was piped:
// a person has seen the message and tried again.
func (env *Env) converse(dialogue exercise.Dialogue) error {
	typed := isTerminal(env.In)
	var failure error
	loop := exercise.Loop{In: plain.Reader(env.In), Out: env.Out, Prompting: typed && isTerminal(env.Out)}
	loop.Refuse = func(line int, why error) {
		if !typed {
			why, failure = fmt.Errorf("cubist: line %d: %w", line, why), errReported
		}
		env.notef("%s", why)
	}
	if err := loop.Run(dialogue); err != nil {
		return err
	}
	return failure
}

func (env *Env) judge(answer func(io.Reader, io.Writer) error) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error {
		env.askFor("the problem")
		return answer(plain.Reader(env.In), env.Out)
	}
}
