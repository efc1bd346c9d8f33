package toybench.games.ragdollvolleyball.view.world;

/** The faces that an athlete can make. */
enum Mood {
  KEEN,
  GASP,
  WINCE,
  GRIN,
  SULK;

  boolean eyesOpen() {
    return this != WINCE && this != GRIN;
  }
}
