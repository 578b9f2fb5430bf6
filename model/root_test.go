package model_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"

	"cubist/internal/config"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/play"
)

// TestFirstFrames holds each screen as a new user meets it. Renew with -update.
func TestFirstFrames(t *testing.T) {
	for _, tab := range model.TabNames() {
		t.Run(tab, func(t *testing.T) {
			p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: tab}})
			p.Send(tea.ColorProfileMsg{Profile: colorprofile.ASCII})
			golden.RequireEqual(t, p.Text()+"\n")
			p.WantNot("…", "Solved")
			if p.Wait(2 * time.Second); !p.Idle() {
				t.Error("a timer runs although nothing moves")
			}
		})
	}
}

func TestTabsGoRound(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	first := p.Text()
	p.Press(strings.Repeat("tab ", len(model.TabNames())))
	p.Press("shift+tab tab")
	if p.Text() != first {
		t.Errorf("not back on the play screen:\n%s", p.Text())
	}
	p.Click(p.Find("Paint"))
	p.Want("Face 1 of 6")
}

func TestAPasteFindsTheBoxFromAnywhere(t *testing.T) {
	for _, keys := range []string{"", "?", "ctrl+o", "shift+tab shift+tab", "tab tab tab"} {
		p := modeltest.Start(t, modeltest.Setup{})
		p.Press(keys)
		p.Paste("R U")
		p.Want("╭ Moves ", "│ R U ", "New to the cube?")
	}
}

func TestASmallWindowSaysSo(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Resize(59, 24)
	p.Want("too small: 59x24")
}

// BenchmarkFrame times a key and the frame after it, in true colour. In 3D a
// layer is turning.
func BenchmarkFrame(b *testing.B) {
	for _, window := range [][2]int{{80, 24}, {200, 60}} {
		for _, picture := range config.Views {
			for _, game := range [][2]int{{3, 1000}, {3, 100_000}, {7, 1000}} {
				b.Run(fmt.Sprintf("%dx%d/%s/size%d/%dmoves", window[0], window[1], picture, game[0], game[1]), func(b *testing.B) {
					p := modeltest.Start(b, modeltest.Setup{Config: "view = '" + picture + "'", Options: model.Options{Start: play.Start{Size: game[0]}}})
					p.Send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
					p.Resize(window[0], window[1])
					p.Paste(fmt.Sprintf("(R Uw F' L2 Dw')%d", game[1]/5))
					p.Press("enter")
					for b.Loop() {
						p.Press("left right")
					}
					b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(2*b.N), "µs/frame")
				})
			}
		}
	}
}
