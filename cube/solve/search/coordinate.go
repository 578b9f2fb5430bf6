package search

// Blocked is the value after a move that cannot be made, as on a Square-1.
const Blocked = -1

// MoveTable says what each move makes of each value of a coordinate.
type MoveTable struct {
	moves int
	next  []int32
}

// NewMoveTable tabulates a coordinate whose values, 0 to size-1, have a formula.
func NewMoveTable(size, moves int, next func(value, move int) int) *MoveTable {
	t := &MoveTable{moves, make([]int32, size*moves)}
	for value := range size {
		for move := range moves {
			t.next[value*moves+move] = int32(next(value, move))
		}
	}
	return t
}

// MoveTableOf returns the table with the given [MoveTable.Rows].
func MoveTableOf(moves int, rows []int32) *MoveTable { return &MoveTable{moves, rows} }

// Rows returns every [MoveTable.Row], one after another. They must not be changed.
func (t *MoveTable) Rows() []int32 { return t.next }

// Size returns the number of values.
func (t *MoveTable) Size() int { return len(t.next) / t.moves }

// Next returns the value after a move, or [Blocked].
func (t *MoveTable) Next(value, move int) int { return int(t.next[value*t.moves+move]) }

// Row returns the values after every move. It must not be changed.
func (t *MoveTable) Row(value int) []int32 { return t.next[value*t.moves:][:t.moves] }

// Coordinate is one aspect of the positions of type P, such as the corners' twists.
type Coordinate[P any] struct {
	*MoveTable
	// Examples holds a position for each value.
	Examples []P
	// Of returns the value of a position, or [Blocked] if the moves do not reach it.
	Of func(P) int
}

// Enumerate numbers the keys that the moves reach from the starts, in the order in
// which it meets them: the first start has the value 0. The key after a move must
// depend on the key before it alone. Apply reports false for a move that cannot be
// made. Moves outside the set are [Blocked] too.
func Enumerate[P any, K comparable](moves MoveSet, apply func(P, int) (P, bool), key func(P) K, starts ...P) *Coordinate[P] {
	values := map[K]int32{}
	c := &Coordinate[P]{MoveTable: &MoveTable{}, Of: func(p P) int { return int(values[key(p)]) - 1 }}
	for moves>>c.moves != 0 {
		c.moves++
	}
	number := func(p P) int32 {
		k := key(p)
		value := values[k]
		if value == 0 {
			c.Examples = append(c.Examples, p)
			value = int32(len(c.Examples))
			values[k] = value
		}
		return value - 1
	}
	for _, start := range starts {
		number(start)
	}
	for from := 0; len(c.next) < len(c.Examples)*c.moves; from++ { // until every example has its row
		for move := range c.moves {
			next := int32(Blocked)
			if moves.Has(move) {
				if p, ok := apply(c.Examples[from], move); ok {
					next = number(p)
				}
			}
			c.next = append(c.next, next)
		}
	}
	return c
}

// Where returns the values whose examples pass a test.
func (c *Coordinate[P]) Where(passes func(P) bool) (values []int) {
	for value, example := range c.Examples {
		if passes(example) {
			values = append(values, value)
		}
	}
	return values
}
