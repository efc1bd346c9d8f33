package toybench.games.circuitpuzzle.view.play;

/** What the player last worked the board with. */
enum Means {
  MOUSE,
  TOUCH,
  CURSOR
}
