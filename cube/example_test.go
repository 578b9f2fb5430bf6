package cube_test

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/notation"
)

func Example() {
	scramble := notation.MustParse(3, "[R, U] F2")
	mixed := cube.New(3).Apply(scramble...)
	fmt.Println(mixed.Solved(), mixed.Apply(scramble.Inverse()...).Solved())
	// Output: false true
}

func ExampleCube_Facelets() {
	fmt.Println(cube.New(3).Apply(cube.Turn(3, cube.R, 1)).Facelets())
	// Output: UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB
}

func ExampleTurnLayers() {
	fmt.Println(cube.TurnLayers(3, cube.R, 2, 2, 1), cube.TurnLayers(7, cube.U, 1, 3, -1))
	// Output: M' 3Uw'
}

func ExampleMoves_Mirror() {
	fmt.Println(notation.MustParse(3, "R U Rw' M x y").Mirror(cube.X))
	// Output: L' U' Lw M x y'
}

func ExampleMoves_Simplify() {
	fmt.Println(notation.MustParse(3, "R L R' U U F Rw R' M F'").Simplify())
	// Output: L U2
}

func ExampleMoves_Remaining() {
	plan := notation.MustParse(3, "R U2 F")
	fmt.Println(plan.Remaining(notation.MustParse(3, "R U")))
	_, followed := plan.Remaining(notation.MustParse(3, "D"))
	fmt.Println(followed)
	// Output:
	// U F true
	// false
}

func ExampleMoves_Count() {
	fmt.Printf("%+v\n", notation.MustParse(3, "y M2 U M U2 M' U M2").Count())
	// Output: {HTM:11 QTM:16 STM:7 ETM:8}
}

func ExampleMoves_Order() {
	fmt.Println(notation.MustParse(3, "R U").Order())
	// Output: 105
}
