// The peer: boardgame.io, in memory, with a game in which anybody may roll a d100 at any time.
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const game = {
  name: "dice",
  setup: () => ({ last: 0 }),
  moves: { roll: ({ G, random }) => void (G.last = random.Die(100)) },
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true, // Or every update would carry all the earlier states.
};

const { server } = Server({ games: [game], origins: false }).app;
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
