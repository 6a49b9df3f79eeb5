// Has `tsc` hold each game's folder to what the table page needs of it.

type Game<Module extends GameModule<V>, V extends View> = Module;
type OfTurns<Module extends TurnGame<V>, V extends HandView> = Module;
type Teaches<Module extends Lesson<V>, V extends HandView> = Module;

type MexicanTrain = OfTurns<typeof import("./mexican-train/index.js"), TrainView>;
type Dominoes = OfTurns<typeof import("./dominoes/index.js"), DominoView>;
type Conquian = OfTurns<typeof import("./conquian/index.js"), CardView>;
type Loteria = Game<typeof import("./loteria/index.js"), LoteriaView>;

type Lessons = [
  Teaches<typeof import("./mexican-train/lesson.js"), TrainView>,
  Teaches<typeof import("./dominoes/lesson.js"), DominoView>,
  Teaches<typeof import("./conquian/lesson.js"), CardView>,
];

export type { Conquian, Dominoes, Lessons, Loteria, MexicanTrain };
