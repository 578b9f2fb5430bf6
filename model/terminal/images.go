package terminal

import (
	"image"
	"reflect"
	"slices"

	"cubist/view"
	"cubist/view/picture"
)

// images are those that the terminal shows, by kitty's protocol or as sixel.
type images struct {
	terminal painting
	shown    []placed

	bitmap picture.Bitmap
	kitty  kittyEncoder
	sixel  sixelEncoder
}

// placed is an image in its cells.
type placed struct {
	image  *picture.Image
	area   image.Rectangle
	id     int     // in kitty's protocol
	pixels []uint8 // of a sixel image; 0 is the background
}

// madeFor reports whether what is shown was sent in the way that suits a terminal.
func (im *images) madeFor(terminal painting) bool {
	return len(im.shown) == 0 || im.terminal == terminal
}

// keepUnchanged keeps the images that a frame still has. It returns those that it adds, and those that are gone.
func (im *images) keepUnchanged(frame view.Block, terminal painting) (added, gone []placed) {
	im.terminal = terminal
	gone, im.shown = im.shown, nil
	window := image.Rect(0, 0, frame.Width, frame.Height()-1) // an image on the last line would scroll the screen
	for _, zone := range frame.Zones {
		p := placed{image: zone.Image, area: zone.Area().Intersect(window)}
		if p.image == nil || p.area.Empty() {
			continue
		}
		if i := slices.IndexFunc(gone, func(old placed) bool { return old.area == p.area && reflect.DeepEqual(old.image, p.image) }); i >= 0 {
			im.shown = append(im.shown, gone[i])
			gone = slices.Delete(gone, i, i+1)
		} else {
			added = append(added, p)
		}
	}
	return added, gone
}

// toErase returns the cells to write again, which is how sixel pixels are removed.
// That would flicker, so an image is drawn straight over the one before if the background is known.
func (im *images) toErase(added, gone []placed) (areas []image.Rectangle) {
	for _, old := range gone {
		covered := im.terminal.background.A != 0 && slices.ContainsFunc(added, func(p placed) bool { return p.area == old.area })
		if !im.terminal.kitty && !covered {
			areas = append(areas, old.area)
		}
	}
	return areas
}

// replace appends the new images, and only then deletes the old, so that no frame has neither.
func (im *images) replace(out []byte, added, gone []placed) []byte {
	for _, p := range added {
		if im.terminal.kitty {
			out = im.kitty.encode(out, &p, &im.bitmap)
		} else {
			out = im.sixel.encode(out, &p, &im.bitmap, im.terminal, gone)
		}
		im.shown = append(im.shown, p)
	}
	return appendDeletions(out, gone)
}

func (im *images) deleteAll(out []byte) []byte {
	out, im.shown = appendDeletions(out, im.shown), nil
	return out
}
