package cases_test

import (
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/method/cases"
)

const (
	tPerm = "R U R' U' R' F R2 U' R' U' R U R' F'"
	fPerm = "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"
	sune  = "R U R' U R U2 R'"
)

func listOf(set cases.Set) (list string) {
	group := ""
	for _, c := range set.Cases() {
		if c.Group != group {
			group = c.Group
			list += "# " + group + "\n"
		}
		list += c.Label + "\t" + strings.Join(c.Algorithms(), "\t") + "\n"
	}
	return list
}

func TestAListReadsTheSameHoweverItIsKept(t *testing.T) {
	for _, form := range []string{
		"T\t{T}\nF\t{F}\n",
		"T: {T}\r\n\r\nF: {F}",
		"T = {T}\rF = {F}",
		"T - {T}\nF – {F}",
		"T {T} // the first one I learnt\nF;{F}",
		"Name,Algorithm\n\"T\",\"{T}\"\n,\nF,{F}",
		"My algorithms;;\n;;\nCase;Setup;Alg;Notes\nT;{F};{T};quick\nF;{T};{F};",
		"Notes,Alg,Name\nfast,{T},T\nfast,{F},F",
		"{T}\tT\n{F}\tF",
		"T,{T},a\ttab\nF,{F},\"two\nlines\"",
		"| Case | Algorithm |\n|---|---|\n| T | {T} |\n| F | {F} |",
		"T\t(R U R' U') (R' F) R2 U’ R’ U’ (R U R' F')\nF\t{F}",
	} {
		set, err := cases.Parse("mine", "", strings.NewReplacer("{T}", tPerm, "{F}", fPerm).Replace(form))
		if err != nil {
			t.Errorf("%q: %v", form, err)
		} else if listOf(set) != "T\t"+tPerm+"\nF\t"+fPerm+"\n" || set.Kind() != "pll" {
			t.Errorf("%q is taken as %s: %q", form, set.Kind(), listOf(set))
		}
	}
}

func TestNamesAreFoundOrMade(t *testing.T) {
	for list, want := range map[string]string{
		tPerm + "\n" + fPerm:                        "1|2",
		"1. " + tPerm + "\n2) " + fPerm:             "1|2",
		"T perm\n" + tPerm + "\nF perm\n" + fPerm:   "T perm|F perm",
		"T perm " + tPerm + "\nF perm " + fPerm:     "T perm|F perm",
		"UBL\t[R U R', D]\nFRU,[R U' R', D]":        "UBL|FRU",
		"#7\t" + tPerm + "\nx\x1b[2Jy\t" + fPerm:    "#7|x [2Jy",
		"T\t\"" + tPerm + "\nU " + tPerm + "\"":     "T",
		"T\t" + tPerm + "\nT\tU " + tPerm:           "T",
		"swap\tT\t" + tPerm + "\nswap\tF\t" + fPerm: "swap T|swap F",
	} {
		set, err := cases.Parse("mine", "", list)
		if err != nil {
			t.Errorf("%q: %v", list, err)
			continue
		}
		var labels []string
		for _, c := range set.Cases() {
			labels = append(labels, c.Label)
		}
		if strings.Join(labels, "|") != want {
			t.Errorf("%q: %q", list, labels)
		}
	}
}

func TestTheAlgorithmsTellWhatASetIsFor(t *testing.T) {
	for _, set := range cases.All()[:10] {
		if testing.Short() && len(set.Cases()) > 30 {
			continue
		}
		own, err := cases.Parse("mine", "", listOf(set))
		if err != nil || own.Kind() != set.Kind() || listOf(own) != listOf(set) {
			t.Errorf("%s: %v, %v", set, own.Kind(), err)
		}
	}
	for _, test := range [][3]string{
		{"mine", sune, "oll"},
		{"my ZBLL", sune, "zbll"},
		{"mine", sune + "\n" + tPerm, "coll"},
		{"mine", "F R U R' U' F'\n" + tPerm + "\nM' U M U2 M' U M", "ll"},
		{"mine", "[M', U2]\n[R U R', E]", "3x3"},
	} {
		if set, err := cases.Parse(test[0], "", test[1]); err != nil || set.Kind() != test[2] {
			t.Errorf("%q: %v", test, err)
		}
	}
}

func TestASlipIsNamedByItsLine(t *testing.T) {
	for list, want := range map[string]string{
		"T\t" + tPerm + "\nF\tR' U' Q R U R'":                    "line 2: in \"R' U' Q R U R'\"",
		"T\t" + tPerm + "\nT\t" + fPerm:                          "line 2: T is given as",
		strings.Replace(listOf(cases.PLL), tPerm, tPerm+" R", 1): "T breaks the first two layers",
		"T: RUR'U'QR'F":  "line 1: in",
		"Nothing here\n": "no algorithms",
		"(R U)31":        "line 1: an algorithm may have 60 moves",
		strings.Repeat("R U R' U'\n", cases.MaxAlgorithms+1): "10000 algorithms",
		strings.Repeat("\n", cases.MaxList+1):                "1 MiB",
	} {
		if _, err := cases.Parse("mine", "", list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v", list, err)
		}
	}
	if _, err := cases.Parse("PLL", "", tPerm); err == nil {
		t.Error("a built-in name is taken")
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"T\t" + tPerm, "a,alg\n\"x\",[R, U]", "# g\n1. " + sune + " // c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, list string) {
		set, err := cases.Parse("mine", "", list)
		if err != nil {
			return
		}
		if again, err := set.Stored().Set(); err != nil || listOf(again) != listOf(set) {
			t.Errorf("it is not stored whole: %v", err)
		}
		for _, c := range set.Cases() {
			position := c.Position(cube.New(set.Size()))
			if moves, ok := c.Fit(position, c.Moves()); !ok || !set.Finished(position, position.Apply(moves...)) || c.Label == "" {
				t.Errorf("%q does not solve its own case", c.Algorithm)
			}
		}
	})
}

func TestRowsOfASheetAreKeptApartOrTogether(t *testing.T) {
	const sheet = "T\t{T}\nF\t{F}\n"
	for form, want := range map[string]string{
		"Notes,Name,Alg\nfast; no regrip,T,{T}\ntip: look,F,{F}":       sheet,
		"Case,Image,Setup,Alg\nT,https://a.b/t,{F},{T}\nF,x=y,{T},{F}": sheet,
		"T\t{T}\t2\" flick\nF\t{F}\t3\" flick":                         sheet,
		"Name,Setup,Solution\nT,{F},{T}\nF,{T},{F}":                    sheet,
		"- **T**: `{T}`\n* **F**: `{F}`":                               sheet,
		"Algorithm\n{T}\n{F}":                                          "1\t{T}\n2\t{F}\n",
		"T\t{T} // main\tU {T}\nF\t{F}":                                "T\t{T}\tU {T}\nF\t{F}\n",
		"T\t\"{T} // main\nU {T}\"\nF\t{F}":                            "T\t{T}\tU {T}\nF\t{F}\n",
		"Case,Alg\nT,{T}\n,U {T}\nF,{F}":                               "T\t{T}\tU {T}\nF\t{F}\n",
		"T\n{T}\nU {T}\nF\n{F}":                                        "# T\nT\t{T}\tU {T}\n# F\nF\t{F}\n",
		"# Swap\n1: {T}\n# Line\n1: {F}":                               "# Swap\nSwap 1\t{T}\n# Line\nLine 1\t{F}\n",
		"Group,Case,Alg\nSwap,1,{T}\nLine,1,{F}":                       "# Swap\nSwap 1\t{T}\n# Line\nLine 1\t{F}\n",
		"# Main\nT: {T}\nF: {F}\n# Others\nT: U {T}":                   "# Main\nT\t{T}\tU {T}\nF\t{F}\n",
		"T: {T}\nH: M2UM2U2M2UM2Q":                                     "line 2: in",
		"Case,Alg\nT,{T}\nH,M2 Uu2Q":                                   "line 3: in",
		"Case,Alg\nT,{T}\nAUF,U2 U'":                                   "line 3: an algorithm needs 3 moves",
		"Case,Alg\nT,{T}\nH,still to learn\nF,{F}":                     sheet,
	} {
		fill := strings.NewReplacer("{T}", tPerm, "{F}", fPerm).Replace
		set, err := cases.Parse("mine", "", fill(form))
		switch {
		case err != nil && !strings.HasPrefix(err.Error(), want):
			t.Errorf("%q: %v", form, err)
		case err == nil && (listOf(set) != fill(want) || set.Kind() != "pll"):
			t.Errorf("%q is taken as %s: %q", form, set.Kind(), listOf(set))
		}
	}
}
