package cube

// CopyStickers fills the list with the colours of the stickers, in the order of
// [Index]. It is much quicker than calling [Cube.At] for each.
func (c Cube) CopyStickers(colours []Face) { copy(colours, c.stickers[:c.Len()]) }
