package journey

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// program is the path of the cubist that the tests have built.
var program string

func TestMain(m *testing.M) {
	if name := os.Getenv(standInVariable); name != "" {
		if err := runStandIn(name); err != nil {
			os.Exit(1)
		}
		return
	}
	// All files go beside the test binary, in a folder that go test removes even if the tests are cut short.
	self, err := os.Executable()
	if err != nil {
		panic(err)
	}
	dir, err := os.MkdirTemp(filepath.Dir(self), "journey")
	if err := errors.Join(err, os.Setenv("GOTMPDIR", dir)); err != nil {
		panic(err)
	}
	program = filepath.Join(dir, "cubist")
	build := exec.Command("go", "build", "-o", dir, "cubist")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, output))
	}
	status := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// homeIn returns the variables that keep all of cubist's files in one folder.
func homeIn(dir string) []string {
	return []string{
		"HOME=" + dir,
		"XDG_CONFIG_HOME=" + filepath.Join(dir, "config"),
		"XDG_DATA_HOME=" + filepath.Join(dir, "data"),
		"XDG_CACHE_HOME=" + filepath.Join(dir, "cache"),
	}
}

// TestTranscripts runs testdata/*.txtar. In them, $ROOT is the project's folder,
// and "status N ARGS…" runs cubist and demands that exit status.
func TestTranscripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, homeIn(env.WorkDir)...)
			env.Setenv("ROOT", root)
			env.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				err := ts.Exec("cubist", args[1:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("ended with %v, want status %s", err, args[0])
				}
			},
		},
	})
}
