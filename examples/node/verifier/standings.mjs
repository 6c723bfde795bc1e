// The standings, in exact fractions. A fraction is [numerator, denominator], both BigInt.

const FLOOR = [33n, 100n];

const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const reduced = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
const compare = ([a, b], [c, d]) => Number(a * d - c * b);
const decimal = ([top, bottom]) => Number(top) / Number(bottom);
const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);

function share(points, played) {
  const exact = [BigInt(points), BigInt(3 * played)];
  return played && compare(exact, FLOOR) > 0 ? exact : FLOOR;
}

function mean(fractions) {
  if (!fractions.length) return FLOOR;
  const [top, bottom] = fractions.reduce(([a, b], [c, d]) => reduced(a * d + c * b, b * d));
  return reduced(top, bottom * BigInt(fractions.length));
}

/** What a player has done at the finished tables of these rounds. */
export function history(id, rounds) {
  const seats = rounds.flat().filter((table) => table.players.includes(id) && table.series.finished);
  const swiss = seats.filter((table) => !table.inCut);
  const points = sum(swiss, ({ series }) => (series.winner === id ? 3 : Number(series.winner === "draw")));
  const gamePoints = sum(swiss, ({ series, players }) => 3 * series.wins[players.indexOf(id)] + series.draws);
  const games = sum(swiss, ({ series }) => sum(series.wins, Number) + series.draws);
  return {
    points,
    mw: share(points, swiss.length),
    gw: share(gamePoints, games),
    opponents: swiss.flatMap((table) => table.players.filter((player) => player !== id)),
    hadBye: swiss.some((table) => table.players.length === 1),
  };
}

function progressInCut(id, rounds) {
  const tables = rounds.filter(([first]) => first.inCut).map((round) => round.find((table) => table.players.includes(id)));
  const last = tables.findLastIndex(Boolean);
  return last + 1 + Number(tables[last]?.series.winner === id);
}

/** `players` are in order of registration, which the stable sort keeps as the last tiebreak. */
export function standings(players, rounds) {
  const histories = new Map([...players.keys()].map((id) => [id, history(id, rounds)]));
  const rows = [...players].map(([player, { name, dropped, disqualified }]) => {
    const { points, gw, opponents } = histories.get(player);
    const [omw, ogw] = ["mw", "gw"].map((figure) => mean(opponents.map((id) => histories.get(id)[figure])));
    return { player, name, points, omw, gw, ogw, dropped, disqualified, progress: progressInCut(player, rounds) };
  });
  rows.sort(
    (a, b) =>
      a.disqualified - b.disqualified ||
      b.progress - a.progress ||
      b.points - a.points ||
      compare(b.omw, a.omw) ||
      compare(b.gw, a.gw) ||
      compare(b.ogw, a.ogw),
  );
  return rows.map(({ progress, ...row }, index) => ({
    rank: index + 1,
    ...row,
    omw: decimal(row.omw),
    gw: decimal(row.gw),
    ogw: decimal(row.ogw),
  }));
}
