// Plays on boardgame.io's own protocol, a socket for each seat: node load.mjs ADDRESS MATCHES MOVES
// It says "ready" once all are seated, plays when it reads a line, and prints the latencies.
import { once } from "node:events";
import { io } from "socket.io-client";

const [address, matches, moves] = process.argv.slice(2);
const latencies = [];

async function post(path, body) {
  // Or the server may close an idle connection just as it is used again.
  const headers = { "content-type": "application/json", connection: "close" };
  const request = { method: "POST", headers };
  const url = `http://${address}/games/duel/${path}`;
  return (await fetch(url, { ...request, body: JSON.stringify(body) })).json();
}

const next = (socket, event) => new Promise((resolve) => socket.once(event, (_, it) => resolve(it)));

async function sit(matchID, playerID) {
  const joined = await post(`${matchID}/join`, { playerID, playerName: playerID });
  const socket = io(`http://${address}/duel`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, playerID, joined.playerCredentials, 2);
  const { state } = await next(socket, "sync");
  return { socket, matchID, playerID, credentials: joined.playerCredentials, state };
}

async function table() {
  const { matchID } = await post("create", { numPlayers: 2 });
  return [await sit(matchID, "0"), await sit(matchID, "1")];
}

async function play(seats) {
  for (let count = 0; count < moves; count++) {
    const { socket, matchID, playerID, credentials, state } = seats[seats[0].state.ctx.currentPlayer];
    const payload = { type: "play", args: [state.G.hand[count % 5]], playerID, credentials };
    const began = performance.now();
    socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
    await Promise.all(seats.map(async (seat) => (seat.state = await next(seat.socket, "update"))));
    latencies.push((performance.now() - began) / 1000);
  }
  if (seats[0].state.ctx.turn !== Number(moves) + 1) throw new Error("a move was not made");
}

const tables = await Promise.all(Array.from({ length: matches }, table));
console.log("ready");
await once(process.stdin, "data");
await Promise.all(tables.map(play));
console.log(JSON.stringify(latencies));
await once(process.stdin, "end");
for (const seat of tables.flat()) seat.socket.close();
