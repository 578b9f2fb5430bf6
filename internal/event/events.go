package event

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"cubist/cube/scramble"
	"cubist/internal/puzzle/clock"
	"cubist/internal/puzzle/fto"
	"cubist/internal/puzzle/megaminx"
	"cubist/internal/puzzle/pyraminx"
	"cubist/internal/puzzle/skewb"
	"cubist/internal/puzzle/square1"
)

var (
	averageOf5  = Rules{Inspection: true, Round: Round{5, Average}}
	meanOf3     = Rules{Inspection: true, Round: Round{3, Mean}}
	blindOf5    = Rules{Blindfolded: true, Round: Round{5, Best}}
	blindOf3    = Rules{Blindfolded: true, Round: Round{3, Best}}
	fewestMoves = Rules{Scoring: ByMoves, Round: Round{3, Mean}}
	multiBlind  = Rules{Blindfolded: true, Scoring: ByPoints, Round: Round{1, Best}}
)

// competition lists the events in the WCA's order.
var competition = sync.OnceValue(func() []definition {
	return []definition{
		{"333", "333", "3x3", averageOf5, cubeOf(3), "333o 333noob"},
		{"222so", "222", "2x2", averageOf5, cubeOf(2), "222o 2223"},
		{"444wca", "444", "4x4", averageOf5, randomState4x4(false), "444m 444 444yj"},
		{"555wca", "555", "5x5", averageOf5, cubeOf(5), "555"},
		{"666wca", "666", "6x6", meanOf3, cubeOf(6), "666si 666p 666s"},
		{"777wca", "777", "7x7", meanOf3, cubeOf(7), "777si 777p 777s"},
		{"333ni", "333bf", "3x3 blindfolded", blindOf5, blindfolded(3), ""},
		{"333fm", "333fm", "3x3 fewest moves", fewestMoves, padded(), ""},
		{"333oh", "333oh", "3x3 one-handed", averageOf5, cubeOf(3), ""},
		{"clkwca", "clock", "Clock", averageOf5, ofPuzzle(clock.Puzzle{}), "clkwcab clknf clk clko clkc clke"},
		{"mgmp", "minx", "Megaminx", averageOf5, inLines(ofPuzzle(megaminx.Puzzle{}), megaminx.Lines, megaminx.LineLength), "mgmc mgmo mgmso"},
		{"pyrso", "pyram", "Pyraminx", averageOf5, ofPuzzle(pyraminx.Puzzle{}), "pyro pyrm"},
		{"skbso", "skewb", "Skewb", averageOf5, ofPuzzle(skewb.Puzzle{}), "skbo skb"},
		{"sqrs", "sq1", "Square-1", averageOf5, ofPuzzle(square1.Puzzle{}), "sq1h sq1t"},
		{"ftoso", "fto", "FTO", averageOf5, ofPuzzle(fto.Puzzle{}), "fto"},
		{"444bld", "444bf", "4x4 blindfolded", blindOf3, randomState4x4(true), ""},
		{"555bld", "555bf", "5x5 blindfolded", blindOf3, blindfolded(5), ""},
		{"r3ni", "333mbf", "multi-blind", multiBlind, blindfolded(3), ""},
	}
})

func training() []definition {
	of := func(e Event, name string, kind scramble.Type) definition {
		return definition{e, string(kind), name, averageOf5, ofType(kind.Size(), kind), ""}
	}
	return []definition{
		{"333ft", "333ft", "3x3 with feet", averageOf5, cubeOf(3), ""},
		of("pll", "PLL", scramble.PLL),
		of("oll", "OLL", scramble.OLL),
		of("ll", "last layer", scramble.LastLayer),
		of("f2l", "F2L", scramble.F2L),
		of("edges", "edges", scramble.Edges),
		of("corners", "corners", scramble.Corners),
		of("2gen", "2-gen", scramble.TwoGen),
		of("lsll2", "last slot and last layer", scramble.LastSlot),
		of("zbll", "ZBLL", scramble.ZBLL),
		of("coll", "COLL", scramble.COLL),
		of("ell", "ELL", scramble.ELL),
		of("wvls", "Winter Variation", scramble.WinterVariation),
		of("vls", "VLS", scramble.VLS),
		of("eoline", "EOLine solved", scramble.EOLine),
		of("eocross", "EOCross solved", scramble.EOCross),
		of("sbrx", "second block", scramble.SecondBlock),
		of("cmll", "CMLL", scramble.CMLL),
		of("lse", "last six edges", scramble.LastSixEdges),
		of("222eg0", "2x2 CLL", scramble.CLL),
		of("222eg1", "2x2 EG-1", scramble.EG1),
		of("222eg2", "2x2 EG-2", scramble.EG2),
	}
}

// otherCubeTypes lists, by size, csTimer's types for a cube that cubist does not
// scramble for and whose names do not start with the size, as 222tcp and 444ll do.
var otherCubeTypes = [...]string{
	3: "nocache_333bldspec nocache_333patspec cll 2gll zzll zbls eols easyc easyxc lsemu lsll " +
		"mt3qb mteole mttdr mt6cp mtcdrll mtl5ep ttll 2genl roux 3gen_F 3gen_L RrU half",
	4: "4edge RrUu", 5: "5edge", 6: "6edge", 7: "7edge",
}

var definitions = sync.OnceValue(func() []definition { return slices.Concat(competition(), training()) })

// byEvent holds the aliases too.
var byEvent = sync.OnceValue(func() map[Event]*definition {
	all := map[Event]*definition{}
	for size, types := range otherCubeTypes {
		for name := range strings.FieldsSeq(types) {
			all[Event(name)] = withoutScrambles(Event(name), size)
		}
	}
	for i, d := range definitions() {
		for name := range strings.FieldsSeq(string(d.event) + " " + d.aliases) {
			all[Event(name)] = &definitions()[i]
		}
	}
	return all
})

// withoutScrambles is an event that cubist can only time.
func withoutScrambles(e Event, size int) *definition {
	return &definition{event: e, name: string(e), rules: averageOf5, scrambles: scrambles{size: size}}
}

func (e Event) definition() *definition {
	if d, ok := byEvent()[e]; ok {
		return d
	}
	if len(e) > 3 && '2' <= e[0] && e[0] <= '7' && e[1] == e[0] && e[2] == e[0] {
		return withoutScrambles(e, int(e[0]-'0'))
	}
	return withoutScrambles(e, 0)
}

// All returns the competition events in the WCA's order, and then the training scrambles.
func All() []Event {
	all := make([]Event, len(definitions()))
	for i, d := range definitions() {
		all[i] = d.event
	}
	return all
}

// ByID returns the event with an [Event.ID], in any letter case.
func ByID(id string) (Event, bool) {
	for _, d := range definitions() {
		if strings.EqualFold(d.id, id) {
			return d.event, true
		}
	}
	return "", false
}

// Cube returns the speedsolving event for a cube with so many layers.
func Cube(size int) Event {
	e, _ := ByID(strings.Repeat(strconv.Itoa(size), 3))
	return e
}
