package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/internal/config"
	"cubist/view"
	"cubist/view/moveview"
)

func sheetCommand(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sheet",
		Short:   "Print the beginner's method on one page",
		Example: "  cubist sheet --format html > sheet.html\n  cubist sheet --size 2 | lpr",
		Args:    cobra.NoArgs,
	}
	format, size := choiceFlag(cmd, "format", "what to print", "text", "html"), sizeFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		settings, err := config.Load(env.ConfigDir)
		if err != nil {
			return err
		}
		courses := course.All()
		at := slices.IndexFunc(courses, func(c course.Course) bool { return c.Lessons[0].Size == *size })
		if at < 0 {
			return usageError{errors.New("there are sheets for the 2x2 and the 3x3")}
		}
		theme := view.NewTheme(colorprofile.NoTTY, settings.Scheme, false)
		sheet := courses[at].Sheet(method.Naming(theme.ColourNames()))
		if *format == "html" {
			return env.println(strings.TrimSpace(moveview.SheetHTML(sheet, settings.Scheme)))
		}
		const printedWidth = 78
		return env.printLines(strings.Split(ansi.Strip(moveview.Sheet(theme, sheet, printedWidth).String()), "\n"))
	}
	return cmd
}
