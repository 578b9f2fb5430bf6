package screen

// ShowBests, opened with [StatsTab], shows a session's bests and their history.
type ShowBests struct{ Session int64 }
