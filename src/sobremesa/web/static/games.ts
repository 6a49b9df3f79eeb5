// Has `tsc` hold each game's folder to what the table page needs of it.

type Game<Module extends GameModule<V>, V extends View> = Module;

type MexicanTrain = Game<typeof import("./mexican-train/index.js"), TrainView>;
type Dominoes = Game<typeof import("./dominoes/index.js"), DominoView>;
type Conquian = Game<typeof import("./conquian/index.js"), CardView>;

export type { Conquian, Dominoes, MexicanTrain };
