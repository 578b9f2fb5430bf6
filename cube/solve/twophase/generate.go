//go:build ignore

// Generate writes one of the files that the package embeds. The filters are built
// from the embedded move tables, so those come first.
package main

import (
	"context"
	"log"
	"os"

	"cubist/cube/solve/twophase"
)

func main() {
	name, data := os.Args[1], twophase.MoveTables()
	if name == "small.bin" {
		data = make([]byte, twophase.Small().Size())
		if err := twophase.Small().Build(context.Background(), data, nil); err != nil {
			log.Fatal(err)
		}
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		log.Fatal(err)
	}
}
