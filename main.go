// Cubist is a Rubik's cube that lives in the terminal.
package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"cubist/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], &cli.Env{
		In:        os.Stdin,
		Out:       os.Stdout,
		Err:       os.Stderr,
		Now:       time.Now,
		Seed:      rand.Uint64,
		ConfigDir: filepath.Join(xdg.ConfigHome, "cubist"),
		DataDir:   filepath.Join(xdg.DataHome, "cubist"),
		CacheDir:  filepath.Join(xdg.CacheHome, "cubist"),
	}))
}
