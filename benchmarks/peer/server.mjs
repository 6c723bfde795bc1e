// boardgame.io, in memory, with a small card game that has hidden hands and never ends.
import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";

const duel = {
  name: "duel",
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle([...Array(25).keys()]);
    return { hands: [deck.splice(0, 5), deck.splice(0, 5)], deck, life: [1000, 1000] };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    sizes: [G.deck.length, ...G.hands.map((hand) => hand.length)],
    life: G.life,
  }),
  turn: { maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, card) => {
        const hand = G.hands[playerID];
        if (!hand.includes(card)) return core.INVALID_MOVE;
        G.deck.push(...hand.splice(hand.indexOf(card), 1));
        hand.push(G.deck.shift());
        G.life[1 - playerID] -= card % 3;
      },
    },
  },
};

const running = server.Server({ games: [duel], origins: [server.Origins.LOCALHOST] });
const { appServer } = await running.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`Listening on 127.0.0.1:${appServer.address().port}`);
