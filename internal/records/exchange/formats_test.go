package exchange

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cubist/internal/records/timing"
)

// brief returns each session's event and times.
func brief(logs []timing.Log) (all string) {
	for _, log := range logs {
		all += fmt.Sprint(log.Event, log.Solves)
	}
	return all
}

func TestSheetsAndListsAreReadOrRefused(t *testing.T) {
	for _, c := range []struct{ file, want, says string }{
		{"Time,DNF,+2\n15.25,,\n16.10,no,yes\n3.40,TRUE,", "333[15.25 18.10+ DNF(3.40)]", "added each +2 to its time"},
		{"Time,Penalty\n18.10+,+2\n16.10,2\n10.00,+4\n,DNF\n,DNS\n9.00,OK", "333[18.10+ 18.10+ 14.00+ DNF(0.00) 9.00]", "left out 1 row without a time: line 6"},
		{"Zeit;Wertung;Würfel\n15,25;;3x3\n3,40;DNF;3x3x3\n4,50;;2×2", "333[15.25 DNF(3.40)]222so[4.50]", `read the column "Wertung" as the penalty`},
		{"Time,Result\n15.25,OK\n3.40,DNF", "333[15.25 DNF(3.40)]", ""},
		{"Date,Time,Result\n2024-03-01,10:05,15.25", "333[15.25]", ""},
		{"Time (ms),Event\n15250,3BLD\nDNF,OH\n28000,FMC\n9000,Mirror", "333ni[15.25]333oh[DNF(0.00)]333fm[28.00]mirror[9.00]", ""},
		{"Seconds\n125\n15.3", "333[2:05.00 15.30]", ""},
		{"#,Time,Ao5,Cube\n1,15.25,DNF,GAN\nMean,15.25,,", "333[15.25]", `left out the columns "Ao5", "Cube"`},
		{"Time,Notes\n3.40,DNF\n15.25,good", "333[DNF(3.40) 15.25]", "as penalties"},
		{"Date,Solve 1,Solve 2,Solve 3,Avg\n2024-03-01,15.25,DNF,14.00+,DNF\n2024-03-02,9.00,,,", "333[15.25 DNF(0.00) 14.00+ 9.00]", `"Avg"`},
		{"| Time | Puzzle |\n|---|---|\n| 15.25 | 4x4 |", "444wca[15.25]", ""},
		{"Date,Time\n2024-03-02,3.00\n2024-03-01,2.00\n2024-03-01,1.00", "333[1.00 2.00 3.00]", ""},
		{"Event,Result\nMBLD,8/10 54:03", "r3ni[54:03.00]", ""},
		{"No.;Time;Comment;Scramble;Date;P.1;Penalty\n1;3.40;;R;N/A;3.40;DNF", "333[DNF(3.40)]", ""},
		{"Session,Time\nmy 2x2,4.50\n3x3 OH,30.00\nDay 2,15.25", "222so[4.50]333oh[30.00]333[15.25]", ""},
		{"Session,Category,Time\nA,2x2,4.50\nB,3x3,15.25", "222so[4.50]333[15.25]", `"Category" as the puzzle`},
		{"Time,Comment,Scramble,Date\n25.5,\"\",(0,-1)/ (3,0)/,2024-03-01 10:00:00 +0000", "sqrs[25.50]", "has no penalties"},
		{"Time,Comment,Scramble,Date\n3.4,DNF,R,2024-03-01", "333[DNF(3.40)]", "has no penalties"},
		{"Time,Comment,Scramble,Date\n15,25,,R U,2024-03-01 10:00:00 +0000", "", "more cells"},
		{"Time,Solved\n15.25,yes\n3.40,no", "333[15.25 DNF(3.40)]", ""},
		{"Time,Flag,Type\n15.25,,333\n3.40,did not finish,222", "333[15.25]222so[DNF(3.40)]", `"Type" as the puzzle`},
		{"Time,Size,Note\n15.25,3,\n3.40,2,DNF - popped", "333[15.25]222so[DNF(3.40)]", "as penalties"},
		{"Date,3x3,2x2\n2024-03-01,15.25,4.50", "333[15.25]222so[4.50]", ""},
		{"No,Time\n1,0.000176505\n2,14.34 + 2\n3,12.00+2", "333[15.25 16.34+ 14.00+]", ""},
		{"Time,Scramble,Date\n25755,R,2024-03-01", "", "seconds, hundredths or milliseconds"},
		{"Time\n987\n1525", "", "seconds, hundredths or milliseconds"},
		{"Time,Final time\n16.10,18.10", "", `"Time" and "Final time" may both be the time`},
		{"Time,Penalty\n16.10,1", "", `line 2: penalty is "1"`},
		{"Time,How\n15.25,fine\n3.40,DNF", "", `line 3: the column "How" says "DNF"`},
		{"Time,Kit\n15.25,3x3\n3.40,2x2\n5.00,other", "", "names several puzzles"},
		{"Date,Time,Dauer\n2024-03-01,10:05,15.25", "", "holds times of day"},
		{twistyHeader[:len(twistyHeader)-1] + ",Failed\n" + twistyRow + `"";"yes"`, "", `"Failed" is not part of`},
		{"#,Time\n1,15.25\n2,16.25\n,\nMean,15.75\nSD,1.1\nsub 15,1\nSpread,1.00\nBest single,15.25", "333[15.25 16.25]", "left out 5 rows that sum up"},
		{"Date,Time,Notes\n2024-03-01,15.25,\n,9.25,PB\n,12.25,average", "333[15.25 9.25]", "1 row that sums up others: line 4"},
		{"No,Time\n1,10.00\n2,11.00\n3,15.00\n,12.00\nBest: 10.00,", "333[10.00 11.00 15.00]", "left out 2 rows that sum up"},
		{"Date,Event,Time\n2024-03-01,3x3,15.25\n,,14.25\n,2x2,4.25\n,,3.25", "333[15.25 14.25]222so[4.25 3.25]", `"Event" as the one above`},
		{"Event,Time\n,15.25\nOH,30.00\n,14.25", "333[15.25 14.25]333oh[30.00]", "name no puzzle"},
		{"Event,Time\n,-\n2x2,4.25\n,3.25", "222so[4.25 3.25]", "as the one above"},
		{"Solved,Attempted,Time\n8.0,10,54:03\nmost,10,50:00", "", `line 3: solved is "most"`},
		{"Road to full PLL\nNo,Time,Type\n1,15.25,PLL skip\nlearned an OLL,,\n2,14.00,", "333[15.25 14.00]", "without a time: line 4"},
		{"No,Time\n1,15.25\nbought a 2x2,\n2,14.00", "", `line 3: "bought a 2x2" may or may not head`},
		{"Record,Time\n,15.25\nPB,14.00\nBest,14.00", "333[15.25 14.00]", "1 row that sums up others: line 4"},
		{"Minutes,Seconds\n1,15.25\n0,58.25", "333[1:15.25 58.25]", ""},
		{"Time,Comment\n16.25,(+2)\n17.25,plus 2\n15.00,almost a DNF", "333[18.25+ 19.25+ 15.00]", "as penalties"},
		{"Time,Comment\n15.25,\n3.40,popped so DNF", "", "line 3: comment is"},
		{"Time,Comment\nDNF,\n15.25,after a DNF", "333[DNF(0.00) 15.25]", ""},
		{"Time,Weather\n3.40,rain (DNF)", "", `the column "Weather" says`},
		{"Raw time,Penalty,Final time\n15.25,,15.25\n16.25,+2,18.25\n3.2,DNF,DNF", "333[15.25 18.25+ DNF(3.20)]", "added each +2"},
		{"Time,Penalty,Result\n18.25,+2,16.25", "", "the time and the penalty make 20.25+"},
		{"Date,Memo,Total,Success\n2024-03-01,30.5,1:10.70,Y\n2024-03-01,20.5,50.70,N", "333ni[1:10.70 DNF(50.70)]", `"Memo"`},
		{"Date,Moves\n2024-03-01,28", "333fm[28.00]", ""},
		{"Solved,Attempted,Time\n8,10,54:03", "r3ni[54:03.00]", ""},
		{"2x2 practice\nNo,Time\n1,4.25\n\n4x4 solves,\nNo,Time\n1,59.00\n222,", "222so[4.25]444wca[59.00]", "without a time: line 8"},
		{"Cube,Time\nGAN 12,15.25\nMGC 2x2,4.25\nRS3M 3x3,14.00", "333[15.25 14.00]222so[4.25]", ""},
		{"Time,Type\n15.25,Regular\n1.25,PLL", "333[15.25]pll[1.25]", ""},
		{"Time,OH\n15.25,no\n29.25,yes", "333[15.25]333oh[29.25]", ""},
		{"Name,Time\nAnn,15.25\nBob,9.25\nAnn,16\nBob,8", "333[15.25 16.00]333[9.25 8.00]", ""},
		{"Name,Time\nFirst,15.25\nSecond,9.25", "333[15.25 9.25]", `left out the column "Name"`},
		{"Note,Time\n,15.25\nPB,9.25\n,11.00\nBest,9.25", "333[15.25 9.25 11.00]", "1 row that sums up others: line 5"},
		{"Session,Time\n2024-2-22,15.25", "333[15.25]", ""},
		{"No,Time\n1,1m 2.5s\n2,14.2 (PB)\n3,13.2*", "333[1:02.50 14.20 13.20]", ""},
		{"Event,Time\n4x4,1:02:00\n4x4,1:15:00", "", "took for hours and minutes"},
		{"Time,Scramble\n15.25,R U F D L B R U F D L B R U F D\n3.40,R U F R U F R U F\n16.00,", "333[15.25 16.00]222so[3.40]", "by their scrambles"},
		{"No;Time\n1;1'02\"50\n2;58\"10\n3;1.02.50\n4;**59.25**", "333[1:02.50 58.10 1:02.50 59.25]", ""},
		{"Puzzle,Time\n333.0,15.25\n2by2,4.25\nFMC,28 moves", "333[15.25]222so[4.25]333fm[28.00]", ""},
		{"Event,Time,Moves\nFMC,45:12,28\n3x3,15.25,55", "333fm[28.00]333[15.25]", ""},
		{"Event,Time\nFMC,45:12", "333fm[45:12.00]", "a time alone is no result"},
		{"No,Time\n1,58.10\n2,1:02:50\n3,59.10", "", `"1:02:50" would be 1:02:50.00`},
		{"58.10\n1:02:50.00", "333[58.10 1:02:50.00]", ""},
		{"No,Time\n1,1:02:50\n2,1:05:10", "", "write it with its hundredths"},
		{"No,Time\n1,9.25\n2,934\n3,9.50", "", "would be 15:34.00"},
		{"Event,Time\n5BLD,1:02:50\n5BLD,58:10", "555bld[1:02:50.00 58:10.00]", ""},
		{"No,Time,Comment\n1,12,34\n2,1:02,50", "", "the ends of times such as 12,34"},

		{"2024-03-02\n15.25 PB!\n\n1/3/2024:\nSolve 1: 16.25 sec\n13/3/2024\n9.25", "333[15.25 16.25 9.25]", ""},
		{"12.34 (11.11) 13.56 = 12.34\n9.00 DNF 8.00 = DNF mo3", "333[12.34 11.11 13.56 9.00 DNF(0.00) 8.00]", "the averages after ="},
		{"```json\n{\"session1\":[[[0,2000]]]}\n```\n", "333[2.00]", ""},
		{twistyHeader + "# from my phone\n333;Normal;1500;1700000000000;R;0;", "333[1.50]", "line 2"},
		{"3x3\n15.25\n\n2x2:\n4.25\n3.25", "333[15.25]222so[4.25 3.25]", "above the times"},
		{"8/10 54:03\nDNF\n2/2 9:00", "r3ni[54:03.00 DNF(0.00) 9:00.00]", ""},
		{"Date,Ao5\n2024-03-01,15.25", "", "no table with a column named Time"},
		{"2024-03-01,8,10", "", "no table with a column named Time"},
		{"By csTimer\nTime List:\n1. 12.34   R U\n\nBy csTimer\nsingle: 11.34\n\nTime List:\n1. 11.34   R U F", "333[12.34 11.34]", ""},
		{"15.25\n4.25 2x2\n30.00;3x3 OH\n14.00 F2 L", "333[15.25 14.00]222so[4.25]333oh[30.00]", ""},
		{"Pyraminx times\n4.25", "pyrso[4.25]", "above the times"},
		{"15.25\n2x2 4.25", "", "line 2"},
		{"1,15.25\n2,DNF\n3,14.00", "333[15.25 DNF(0.00) 14.00]", ""},
		{"3/2/2024,15.25\n3/14/2024 10:00,DNF", "333[15.25 DNF(0.00)]", ""},
		{"15,25;2024-03-02\n16,25;2024-03-01", "333[16.25 15.25]", ""},
		{"15.25, 18.10+, (DNF(9.40)), (14.00[a, b]), ", "333[15.25 18.10+ DNF(9.40) 14.00]", ""},
		{"15,25\n16,10 +2\n3,40 DNF\n12.5s\n0.00\nAverage: 13", "333[15.25 18.10+ DNF(3.40) 12.50]", "left out 1 row that sums up others: line 6"},
		{"My times\n1) 15.25\n2) 9", "333[15.25 9.00]", "above the times"},
		{"1\t15.25\n2\t16.10", "333[15.25 16.10]", ""},
		{"15.25 16.10 DNF 12.00", "333[15.25 16.10 DNF(0.00) 12.00]", ""},
		{"5次平均: 16.45\n\n详细列表：\n1. 1:15.25   R++ D-- U\n  R-- D++ U'   @2024-03-01 10:00:00 \n2. 1:16.00   R++ D++ U", "mgmp[1:15.25 1:16.00]", ""},
		{"15.25\t16.45\n16.10\t16.20", "", "several lines hold several numbers"},
		{"15.25\n3.40 popped", "", `line 2: "popped" after the time is no scramble`},
		{"15.2x5\n16.10", "", "line 1"},
		{"15,16,17", "", "which commas"},

		{`{"session1":[null,[[null,1000]],[[0,2000,null]],[[-1,null]],[[2000,null]]]}`, "333[1.00 2.00 DNF(0.00)]", "left out 2 rows without a time"},
		{twistyHeader + `"333";"PLL";"1500";"1700000000000";"";"0";""` + "\n" + `"333";"New";"0";"0";"";"10";""`, "pll[1.50]", "line 3"},
		{`"--";"R";"2024-03-01T10:04:00.000+01:00"` + "\n" + `"1h 03.45";"R";"2024-03-01T10:05:00.000+01:00"`, "333[1:00:03.45]", "line 1"},
		{`{"solves":[{"time":15250}]}`, "", "raw_time"},
	} {
		file, err := Parse(strings.NewReader(c.file), "file", zone)
		said := strings.Join(file.Notes, "\n")
		if err != nil {
			said = err.Error()
		}
		if got := brief(file.Logs); got != c.want || !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%q gives %s and says %q", c.file, got, said)
		}
	}
}

func TestFormatsKeepTheirDetails(t *testing.T) {
	const nanoHeader = "cubetype,solvetype,time,date,steps,plustwo,blind,scrambleType,scramble,comment\n"
	for file, want := range map[string]string{
		nanoHeader + `3x3x3,"A",18.100,Mar 1 2024 - 10:01:00,Cross=2.100|Rest=14.000,y,y,,"R",a, b\n\qc\q\\n`: "3x3 A|333ni|2024-03-01 10:01:00|18.10+|R|a, b\n\"c\"\\n|[2.1s]",
		"Time List:\n1. (14.34+=2.30+10.04[a [b]])   R U   @2024-03-01 10:00:00 \n":                           "file|333|2024-03-01 10:00:00|14.34+|R U|a [b]|[2.3s]",
		"Date,Time,Result,Session\n2024-03-01,6:30 PM,9.00,A":                                                 "A|333|2024-03-01 18:30:00|9.00|||[]",
		"Cubes,Solved,Time,Note\n10,8,54:03,good":                                                             "file|r3ni|-|54:03.00||8/10 good|[]",
		sample(t, "cubetime.csv"): "file|333|2024-03-01 05:00:00|12.34|R U F2||[]",
	} {
		if got := describe(read(t, file)); got != want {
			t.Errorf("%q:\n got %q\nwant %q", file, got, want)
		}
	}
	for name, want := range map[string]string{"cubeast.csv": "U'@0 R'@400", "acubemy.csv": "U'@0 R'@15250"} {
		recording := read(t, sample(t, name))[0].Solves[0].Recording
		if moves, err := recording.Moves(3); recording.Text != want || len(moves) != 2 {
			t.Errorf("%s: got %v, %v", name, recording, err)
		}
	}
}

func TestDates(t *testing.T) {
	const want = "2024-03-01 15:00:00"
	for _, text := range []string{
		"2024-03-01 10:00", "2024/3/1 10:00:00 AM", "1.3.2024, 10:00", "Mar 1 2024 - 10:00:00", "March 1st, 2024 at 10:00 a.m.", "01-Mar-24 10:00",
		"2024-03-01T15:00:00Z", "2024-03-01T15:00Z", "2024-03-01 15:00:00 UTC", "2024-03-01 16:00:00 CET", "2024-03-01 7:00 AM PST", "2024-03-01 20:30:00 +0530",
		"Fri, 01 Mar 2024 15:00:00 GMT", "Fri Mar 01 2024 16:00:00 GMT+0100 (Central European Time)", "Fri Mar  1 10:00:00 EST 2024",
		"2024-03-01 16:00:00.000 +0100 CET", "2024-03-01 12:00 UTC-3", "2024年3月1日 10:00", "1709305200", "2024-03-01T10:00:00",
	} {
		if date, err := (&dateReader{zone: zone}).read(text); date.UTC().Format(time.DateTime) != want {
			t.Errorf("%q is %v, %v", text, date.UTC(), err)
		}
	}
	for _, text := range []string{"2024-03-01 10:00 IST", "2024-03-01 10:00 Mars/Olympus", "2024-03-01 10:00 cet", "2024-02-30", "2024-03-01 25:00", "3/1/2024", "Mar 1"} {
		if date, err := (&dateReader{zone: zone}).read(text); err == nil {
			t.Errorf("%q is taken for %v", text, date)
		}
	}
}

// FuzzDate checks that a date that is accepted is read the same once it is written in full.
func FuzzDate(f *testing.F) {
	for _, text := range []string{"2024-03-01 10:00", "Fri Mar 01 2024 16:00:00 GMT+0100 (CET)", "13/2/24 6:30 pm", "45323.75"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		dates := dateReader{zone: zone}
		date, err := dates.read(text)
		if err != nil || date.IsZero() || (timing.Solve{Date: date}).Check() != nil {
			return
		}
		if again, err := dates.read(date.UTC().Format(time.RFC3339Nano)); !again.Equal(date) {
			t.Errorf("%v comes back as %v, %v", date, again, err)
		}
	})
}
