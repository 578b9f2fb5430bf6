package exchange

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"cubist/internal/plain"
)

// inMemory is how much of a stream is held before it is known to end within the limit.
const inMemory = 4 << 20

// readText returns a text that is not blank, in UTF-8 and with LF at the ends of its lines.
func readText(r io.Reader) (string, error) {
	text, err := readAll(r)
	switch {
	case err != nil:
		return "", err
	case strings.TrimSpace(text) == "":
		return "", errors.New("the file is empty")
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a spreadsheet's own file or an archive; save the solves as CSV")
	case strings.HasPrefix(text, "SQLite format 3"):
		return "", errors.New("this is a program's own database; let that program export its solves")
	case !utf8.ValidString(text):
		return "", fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", firstInvalidLine(text))
	}
	return lineEnds(text), nil
}

// readAll looks at a file's size first, to refuse it at once or to make room only once.
func readAll(r io.Reader) (string, error) {
	var size int64
	if file, ok := r.(fs.File); ok {
		switch info, err := file.Stat(); {
		case err != nil:
			return "", err
		case info.IsDir():
			return "", errors.New("this is a folder, not a file")
		case info.Size() > MaxFile:
			return "", errTooLarge
		default:
			size = info.Size()
		}
	}
	var text strings.Builder
	text.Grow(int(size))
	decoded := plain.Reader(r)
	_, err := io.CopyN(&text, decoded, max(size+1, inMemory))
	if errors.Is(err, io.EOF) {
		return text.String(), nil
	} else if err != nil {
		return "", err
	}
	return withRest(&text, decoded)
}

// withRest parks the rest of a long stream on the disk, so that an endless one costs little memory.
func withRest(text *strings.Builder, rest io.Reader) (string, error) {
	parked, err := os.CreateTemp("", "cubist-import")
	if err != nil {
		return "", err
	}
	_ = os.Remove(parked.Name()) // at once where the system allows it, in case of a kill
	defer func() { _, _ = parked.Close(), os.Remove(parked.Name()) }()
	room := int64(MaxFile - text.Len())
	size, err := io.Copy(parked, io.LimitReader(rest, room+1))
	if err != nil {
		return "", err
	}
	if size > room {
		return "", errTooLarge
	}
	text.Grow(int(size))
	_, err = io.Copy(text, io.NewSectionReader(parked, 0, size))
	return text.String(), err
}

func firstInvalidLine(text string) (number int) {
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			break
		}
	}
	return number
}

// lineEnds returns the text with every line break as LF.
func lineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// excerpt returns the start of a text for a message, in quotation marks.
func excerpt(text string) string {
	shown, _ := plain.Excerpt(strings.ToValidUTF8(text[:min(len(text), 200)], ""), 1, 40)
	return `"` + shown + `"`
}

// isFence is true of the line before and after a block in a chat.
func isFence(line string) bool { return strings.HasPrefix(line, "```") }

// withoutFences returns the block that a text is, with its lines where they were, or else the text.
func withoutFences(text string) string {
	if end := strings.IndexByte(text, '\n'); isFence(text) && end >= 0 {
		return strings.TrimSuffix(strings.TrimRight(text[end:], " \n"), "```")
	}
	return text
}
