package moveview

import (
	"fmt"
	"html"
	"strings"

	"cubist/cube/method/course"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/cubeview"
)

// Sheet draws a method's sheet as text.
func Sheet(t *view.Theme, sheet course.Sheet, width int) view.Block {
	lines := []string{t.Bold(sheet.Title), sheet.Notation}
	for i, stage := range sheet.Stages {
		lines = append(lines, "", t.Bold(fmt.Sprintf("%d. %s", i+1, stage.Title)), stage.Text)
		for _, sequence := range stage.Sequences {
			lines = append(lines, "    "+t.Accent(sequence.String())+t.Dim("   the "+sequence.Name()))
		}
	}
	return view.Wrap(width, lines...)
}

// sheetStyle fits eight stages on one page of A4 or Letter.
const sheetStyle = `@page{margin:12mm}body{font:10.5pt/1.3 sans-serif;max-width:186mm;margin:auto}
h1{font-size:17pt;margin:0}h2{font-size:12pt;margin:0}p{margin:1mm 0}
section{display:flex;gap:5mm;align-items:center;padding:1.2mm 0;border-top:1px solid #bbb;break-inside:avoid}
svg{flex:none;width:23mm;height:23mm}code{font:bold 13pt monospace}small{margin:0 6mm 0 2mm;color:#555}span{white-space:nowrap}`

// SheetHTML returns a method's sheet as a web page to print, with a picture of what each stage achieves.
func SheetHTML(sheet course.Sheet, colours scheme.Scheme) string {
	var page strings.Builder
	fmt.Fprintf(&page, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>%s</style>\n<h1>%[1]s</h1>\n<p>%[3]s</p>\n",
		html.EscapeString(sheet.Title), sheetStyle, html.EscapeString(sheet.Notation))
	for i, stage := range sheet.Stages {
		fmt.Fprintf(&page, "<section>\n%s\n<div>\n<h2>%d. %s</h2>\n<p>%s</p>\n", stagePicture(stage, colours), i+1, html.EscapeString(stage.Title), html.EscapeString(stage.Text))
		for _, sequence := range stage.Sequences {
			fmt.Fprintf(&page, "<span><code>%s</code><small>%s</small></span>\n", html.EscapeString(sequence.String()), sequence.Name())
		}
		page.WriteString("</div>\n</section>\n")
	}
	return page.String() + "</html>\n"
}

func stagePicture(stage course.SheetStage, colours scheme.Scheme) string {
	scene, camera := cubeview.Scene{Cube: stage.Aim}, cubeview.UsualCamera
	scene.Marks.Set(cubeview.Dimmed, stage.Dim...)
	if stage.Below {
		camera.Pitch = -camera.Pitch
	}
	return cubeview.SolidSVG(scene, camera, colours)
}
