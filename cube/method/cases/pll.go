package cases

const (
	tPerm = "R U R' U' R' F R2 U' R' U' R U R' F'"
	yPerm = "F R U' R' U' R U R' F' R U R' U' R' F R F'"
)

var pll = []Case{
	{PLL, "Aa", "corners only", "x R' U R' D2 R U' R' D2 R2 x'"},
	{PLL, "Ab", "corners only", "x R2 D2 R U R' D2 R U' R x'"},
	{PLL, "E", "corners only", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
	{PLL, "F", "adjacent swap", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"},
	{PLL, "Ga", "double cycle", "R2 U R' U R' U' R U' R2 U' D R' U R D'"},
	{PLL, "Gb", "double cycle", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
	{PLL, "Gc", "double cycle", "R2 U' R U' R U R' U R2 U D' R U' R' D"},
	{PLL, "Gd", "double cycle", "R U R' U' D R2 U' R U' R' U R' U R2 D'"},
	{PLL, "H", "edges only", "M2 U M2 U2 M2 U M2"},
	{PLL, "Ja", "adjacent swap", "R' U L' U2 R U' R' U2 R L"},
	{PLL, "Jb", "adjacent swap", "R U R' F' R U R' U' R' F R2 U' R'"},
	{PLL, "Na", "diagonal swap", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
	{PLL, "Nb", "diagonal swap", "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
	{PLL, "Ra", "adjacent swap", "R U' R' U' R U R D R' U' R D' R' U2 R'"},
	{PLL, "Rb", "adjacent swap", "R' U2 R U2 R' F R U R' U' R' F' R2"},
	{PLL, "T", "adjacent swap", tPerm},
	{PLL, "Ua", "edges only", "M2 U M U2 M' U M2"},
	{PLL, "Ub", "edges only", "M2 U' M U2 M' U' M2"},
	{PLL, "V", "diagonal swap", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"},
	{PLL, "Y", "diagonal swap", yPerm},
	{PLL, "Z", "edges only", "M' U M2 U M2 U M' U2 M2"},
}

// pllCorners is the first of two looks. The second is H, Ua, Ub or Z.
var pllCorners = []Case{
	{PLLCorners, "adjacent", "T perm", tPerm},
	{PLLCorners, "diagonal", "Y perm", yPerm},
}
