// What a tap means. It mirrors `interpret_pick` in game/play/picks.py, and is tested against that.
// Only paths are left out: the host alone says whether twins can be joined.

function interpretPick(selected, tile) {
  if (tile.isStuck) return "refused";
  if (!tile.kinds.length) return "nothing";
  if (tile === selected) return "deselect";
  if (!selected) return "select";
  const isSameKind = selected.kinds[0] === tile.kinds[0];
  if (!tile.sideName) return isSameKind ? "twins" : "select";
  if (selected.sideName === tile.sideName) return "select";
  return isSameKind ? "twins" : "wrong-partner";
}
