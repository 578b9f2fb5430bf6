package terminal

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// features is what the terminal has said that it can do.
type features struct {
	sizes         *uv.SizeNotifier
	inMultiplexer bool // in tmux and its like, an image would stay on top of other windows

	kitty, sixel bool
	fewColours   bool // sixel has only the 16 colours of a VT340
	synchronized bool
	// The size of a cell, by the terminal's answer and by the system's window size.
	answeredCell, systemCell image.Point
	background               color.RGBA // transparent until known
	light                    bool
}

func newFeatures(out *os.File) features {
	term := os.Getenv("TERM") // many set it to xterm's inside tmux and screen, so it is not enough
	return features{
		sizes: uv.NewSizeNotifier(out),
		inMultiplexer: strings.HasPrefix(term, "tmux") || strings.HasPrefix(term, "screen") ||
			os.Getenv("TERM_PROGRAM") == "tmux" || os.Getenv("STY") != "" || os.Getenv("ZELLIJ") != "",
	}
}

// queries is what a terminal is asked, and whether its answers are worth a short wait.
type queries struct {
	text    string
	awaited bool
}

func (f *features) queries() queries {
	const cellSize, sixelColours = "\x1b[16t", "\x1b[?1;1;0S" // XTWINOPS and XTSMGRAPHICS
	if f.inMultiplexer {
		return queries{text: ansi.RequestBackgroundColor}
	}
	f.measure()
	kitty := ansi.KittyGraphics([]byte("AAAA"), "i=1", "a=q", "s=1", "v=1", "f=24")
	return queries{kitty + cellSize + sixelColours + ansi.RequestBackgroundColor, f.systemCell.X > 0}
}

// measure takes the cell's size from the system, for terminals that do not answer.
func (f *features) measure() {
	if cells, pixels, err := f.sizes.GetWindowSize(); err == nil && cells.Width > 0 && cells.Height > 0 {
		f.systemCell = image.Pt(pixels.Width/cells.Width, pixels.Height/cells.Height)
	}
}

// learn notes a message if it answers a query. Every batch of queries ends with
// the one for the device's attributes, which all terminals answer.
func (f *features) learn(msg tea.Msg) (isAnswer, isLast bool) {
	const sixelAttribute = 4
	switch msg := msg.(type) {
	case uv.KittyGraphicsEvent:
		f.kitty = string(msg.Payload) == "OK"
	case uv.CellSizeEvent:
		f.answeredCell = image.Pt(msg.Width, msg.Height)
	case uv.UnknownCsiEvent:
		if count, ok := strings.CutPrefix(string(msg), "\x1b[?1;0;"); ok {
			f.fewColours = len(count) < len("256S")
		}
	case tea.BackgroundColorMsg:
		if msg.Color != nil {
			f.background, f.light = color.RGBAModel.Convert(msg.Color).(color.RGBA), !msg.IsDark()
		}
	case tea.ModeReportMsg:
		f.synchronized = f.synchronized || msg.Mode == ansi.ModeSynchronizedOutput && msg.Value == ansi.ModeReset
		return false, false
	case uv.PrimaryDeviceAttributesEvent:
		f.sixel = len(msg) > 1 && slices.Contains(msg[1:], sixelAttribute)
		return true, true
	default:
		return false, false
	}
	return true, false
}

// imageCell returns the size of a cell, or zero if the terminal shows no images.
func (f *features) imageCell() image.Point {
	plausible := image.Rect(3, 6, 200, 400)
	for _, cell := range []image.Point{f.answeredCell, f.systemCell} {
		if (f.kitty || f.sixel) && !f.inMultiplexer && cell.In(plausible) {
			return cell
		}
	}
	return image.Point{}
}

// painting is what the painter needs to know of the terminal.
type painting struct {
	kitty, fewColours, synchronized bool
	background                      color.RGBA
}

func (f *features) painting() painting {
	return painting{f.kitty, f.fewColours, f.synchronized, f.background}
}
