package big

import "cubist/cube"

// The turns of the phases. Each test passes fewer than the one before.

func anyTurn(turn) bool { return true }

// keepsOneAxis passes the turns that keep the R and L colours' centres on R and L.
func keepsOneAxis(t turn) bool { return keepsAxes(t) || t.face().Axis() == cube.X }

// keepsAxes passes the turns that keep every centre on its axis.
func keepsAxes(t turn) bool { return t.depth() == 1 || t.half() }

// keepsOriented passes those that also keep high and low wings apart.
func keepsOriented(t turn) bool { return t.half() || t.depth() == 1 && t.face().Axis() != cube.X }

// keepsSlice passes those that also keep the E slice's edges together.
func keepsSlice(t turn) bool {
	if t.face().Axis() == cube.Y {
		return t.depth() == 1
	}
	return t.half()
}

func outer(t turn) bool { return t.depth() == 1 }

func anyRotation(*rotation) bool { return true }
func aboutRL(r *rotation) bool   { return r.axis(axisRL) == axisRL }
func sameAxes(r *rotation) bool  { return aboutRL(r) && r.axis(axisUD) == axisUD }
