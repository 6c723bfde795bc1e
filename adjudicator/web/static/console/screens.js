// Which screen an address asks for.
import { TournamentsScreen } from "../organiser/listing.js";
import { TournamentScreen } from "../organiser/screen.js";
import { MatchScreen } from "./match.js";
import { MatchesScreen } from "./matches.js";

/**
 * By the name that the address has, as in #match=ID. The first that it has is shown, as
 * `new Screen(value, signal)`, and `signal` aborts when it is left. A screen has `root` and
 * `draw()`, which is also called when the language changes. It may have `followAddress()`, called
 * when the rest of the address changes.
 */
const SCREENS = { match: MatchScreen, tournament: TournamentScreen, tournaments: TournamentsScreen };

export function screenAt(address) {
  const name = Object.keys(SCREENS).find((each) => address.has(each));
  return { name, value: address.get(name), Screen: SCREENS[name] ?? MatchesScreen };
}
