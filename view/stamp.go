package view

import "image"

// smallestStamped is the side, in pixels, from which one character is lost on a sticker.
const smallestStamped = 7

// stamps are the signs in pixels, for large stickers.
var stamps = map[rune][5]string{
	'●': {" ### ", "#####", "#####", "#####", " ### "},
	'○': {" ### ", "#   #", "#   #", "#   #", " ### "},
	'◆': {"  #  ", " ### ", "#####", " ### ", "  #  "},
	'✕': {"#   #", " # # ", "  #  ", " # # ", "#   #"},
	'→': {"  #  ", "   # ", "#####", "   # ", "  #  "},
	'←': {"  #  ", " #   ", "#####", " #   ", "  #  "},
	'↑': {"  #  ", " ### ", "# # #", "  #  ", "  #  "},
	'↓': {"  #  ", "  #  ", "# # #", " ### ", "  #  "},
}

// stamp draws a sign round a pixel, in the sticker's darkest shade so that the
// mouse still finds the sticker there.
func (r *raster) stamp(sign rune, middle image.Point) {
	for y, row := range stamps[sign] {
		for x, dot := range row {
			if dot == '#' {
				r.pixels[(middle.Y-2+y)*r.width+middle.X-2+x].shade = 0
			}
		}
	}
}
